"""Discord's error answers."""

import math

TEXTS = {
    10003: "Unknown Channel",
    10004: "Unknown Guild",
    10007: "Unknown Member",
    10008: "Unknown Message",
    10013: "Unknown User",
    10014: "Unknown Emoji",
    10015: "Unknown Webhook",
    10062: "Unknown interaction",
    10063: "Unknown application command",
    40003: "You are opening direct messages too fast",
    40060: "Interaction has already been acknowledged.",
    40094: "This interaction has hit the maximum number of follow up messages",
    50001: "Missing Access",
    50005: "Cannot edit a message authored by another user",
    50006: "Cannot send an empty message",
    50007: "Cannot send messages to this user",
    50013: "Missing Permissions",
    50024: "Cannot execute action on this channel type",
    50027: "Invalid Webhook Token",
    50035: "Invalid Form Body",
    50083: "Thread is archived",
    50109: "The request body contains invalid JSON.",
    50240: "You cannot remove this app's Entry Point command in a bulk update operation.",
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
        self.headers = {"Retry-After": str(math.ceil(retry_after)), "X-RateLimit-Scope": scope}
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


def invalid_form(why: str) -> ApiError:
    return ApiError(400, 50035, f"Invalid Form Body: {why}")


def invalid_field(path: str, code: str, why: str) -> ApiError:
    """As Discord names a field: one level of `errors` for each step of a path such as "components.0.emoji"."""
    errors: dict[str, object] = {"_errors": [{"code": code, "message": why}]}
    for step in reversed(path.split(".") if path else []):
        errors = {step: errors}
    error = ApiError(400, 50035)
    error.body["errors"] = errors
    return error
