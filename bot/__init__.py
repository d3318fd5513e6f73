"""A Discord bot that plays UNO Blast and UNO Flash."""
