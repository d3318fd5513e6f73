"""A Discord bot that plays UNO: Blast, Flash, Classic, Flip and No Mercy."""

__version__ = "1.2.0"
