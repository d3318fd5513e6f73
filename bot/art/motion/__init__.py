"""The animations for big moments. Each starts with its best frame: with autoplay off, Discord shows no other."""
