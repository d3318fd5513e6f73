"""Errors that end a command with one line on stderr and no traceback."""


class BadInput(Exception):
    """A wrong argument, file or setting. Exit code 2."""


class Failure(Exception):
    """Anything else that could not be done. Exit code 1."""
