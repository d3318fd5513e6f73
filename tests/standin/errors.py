"""Discord's error answers."""

TEXTS = {
    10003: "Unknown Channel",
    10004: "Unknown Guild",
    10007: "Unknown Member",
    10008: "Unknown Message",
    10013: "Unknown User",
    10014: "Unknown Emoji",
    10015: "Unknown Webhook",
    10062: "Unknown interaction",
    40060: "Interaction has already been acknowledged.",
    50005: "Cannot edit a message authored by another user",
    50006: "Cannot send an empty message",
    50007: "Cannot send messages to this user",
    50027: "Invalid Webhook Token",
    50035: "Invalid Form Body",
    50109: "The request body contains invalid JSON.",
}


class ApiError(Exception):
    def __init__(self, status: int, code: int = 0, text: str = "") -> None:
        self.status = status
        self.code = code
        self.body = {"message": text or TEXTS.get(code, f"Error {status}"), "code": code}
        self.headers: dict[str, str] = {}


class TooManyRequests(ApiError):
    def __init__(self, scope: str, retry_after: float, code: int = 0) -> None:
        super().__init__(429, code, "You are being rate limited.")
        self.scope = scope
        self.body |= {"retry_after": retry_after, "global": scope == "global"}
        self.headers = {"Retry-After": str(int(retry_after) + 1), "X-RateLimit-Scope": scope}
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


def invalid_form(why: str) -> ApiError:
    return ApiError(400, 50035, f"Invalid Form Body: {why}")
