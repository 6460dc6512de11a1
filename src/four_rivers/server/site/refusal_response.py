"""A refusal as an HTTP response."""

from typing import Annotated

from pydantic import BaseModel, Field
from starlette.responses import JSONResponse

from four_rivers.server.refusal import STATUSES, Reason, Refusal, RefusalCode


class Refused(BaseModel):
    """The body of every refusal."""

    reason: Annotated[Reason, Field(description="The broad class, which decides the status.")]
    cause: Annotated[str, Field(description="What is wrong, in English.")]
    code: Annotated[RefusalCode, Field(description="What is wrong. Later versions may add codes.")]
    values: Annotated[dict[str, int | str], Field(description="For the code's message.")]


def response_for(refusal: Refusal, **more: str) -> JSONResponse:
    headers = {"Retry-After": str(refusal.wait_seconds)} if refusal.wait_seconds else {}
    if refusal.reason == "signed_out":
        headers["WWW-Authenticate"] = "Bearer"
    body = Refused(
        reason=refusal.reason,
        cause=_printable(refusal.cause),
        code=refusal.code,
        values={
            name: _printable(value) if isinstance(value, str) else value
            for name, value in refusal.values.items()
        },
    )
    return JSONResponse(body.model_dump() | more, STATUSES[refusal.reason], headers)


def _printable(text: str) -> str:
    """Text may quote the request, which can be long and can hold a lone surrogate."""
    return text[:300].encode(errors="backslashreplace").decode()
