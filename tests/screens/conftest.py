from tests.cogs.conftest import club

__all__ = ["club"]
