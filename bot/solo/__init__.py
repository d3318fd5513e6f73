"""Private games: one person against computers, for practice, as a lesson, or as the daily deal."""
