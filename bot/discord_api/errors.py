"""How Discord says no."""

from enum import IntEnum


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_INTERACTION = 10062
    TOO_MANY_OLD_EDITS = 30046
    DMS_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    TOO_MANY_FOLLOW_UPS = 40094
    MISSING_ACCESS = 50001
    NOT_THE_AUTHOR = 50005
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    INVALID_FORM = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_LOCKED = 160005


class Rejected(Exception):
    """A call failed. `status` is 0 if Discord could not be reached. The text never holds a token."""

    def __init__(self, status: int, code: int = 0, details: str = "", *, wait: float | None = None) -> None:
        super().__init__(f"Discord answered {status} (code {code})" if status else "Discord could not be reached")
        self.status, self.code = status, code
        self.wait = wait  # before it is worth another try, if that is known
        self.about_emoji = code == Code.INVALID_FORM and "emoji" in details.lower()

    @property
    def lasting(self) -> bool:
        """Whether the same call would be refused again."""
        lasting = (Code.THREAD_ARCHIVED, Code.THREAD_LOCKED, Code.TOO_MANY_FOLLOW_UPS, Code.NOT_THE_AUTHOR)
        return (self.status in (401, 403, 404) and self.code != Code.DMS_TOO_FAST) or self.code in lasting


class KeptPrivate(Rejected):
    """What was meant for the channel came out for one person's eyes only. A follow-up has been taken back."""

    def __init__(self) -> None:
        super().__init__(403)
