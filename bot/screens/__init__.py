"""What players see: pure functions from a scene to the JSON of a Discord message."""
