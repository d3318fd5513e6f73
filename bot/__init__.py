"""A Discord bot that plays UNO: Blast, Flash, Classic and Flip."""

__version__ = "1.1.0"
