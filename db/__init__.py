"""Storage on SQLite or PostgreSQL. It keeps game state without looking inside."""
