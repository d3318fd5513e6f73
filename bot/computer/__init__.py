"""Computer players. They see a player's view and nothing else."""
