"""The bot as real processes, against the stand-in Discord and real databases."""

import pytest

pytest.register_assert_rewrite("tests.process.audit", "tests.process.hosting")
