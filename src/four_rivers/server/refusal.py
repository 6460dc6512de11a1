"""The one way in which the server says no."""

from typing import Literal

from starlette.responses import JSONResponse

Reason = Literal[
    "signed_out",
    "forbidden",
    "wrong_code",
    "not_found",
    "newer",
    "too_large",
    "bad_input",
    "too_many",
    "busy",
]
_STATUS: dict[Reason, int] = {
    "signed_out": 401,
    "forbidden": 403,
    "wrong_code": 404,
    "not_found": 404,
    "newer": 409,
    "too_large": 413,
    "bad_input": 422,
    "too_many": 429,
    "busy": 503,
}


class Refusal(Exception):
    """`cause` is for people, and never repeats a secret."""

    def __init__(self, reason: Reason, cause: str, wait_seconds: int = 0) -> None:
        super().__init__(reason, cause, wait_seconds)
        self.reason, self.cause, self.wait_seconds = reason, cause, wait_seconds

    def response(self, **more: str) -> JSONResponse:
        headers = {"Retry-After": str(self.wait_seconds)} if self.wait_seconds else {}
        if self.reason == "signed_out":
            headers["WWW-Authenticate"] = "Bearer"
        # A cause may quote what was sent, and JSON can carry half a character.
        cause = self.cause[:300].encode(errors="backslashreplace").decode()
        body = {"reason": self.reason, "cause": cause, **more}
        return JSONResponse(body, _STATUS[self.reason], headers)
