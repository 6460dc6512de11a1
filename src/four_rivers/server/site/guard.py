"""The checks that every request passes before it can cost any database work."""

import time

from limits import RateLimitItemPerSecond
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from four_rivers.engine.errors import RecordError
from four_rivers.engine.formats.fields import check_nesting
from four_rivers.server import limits
from four_rivers.server.addresses import client_address, from_this_machine
from four_rivers.server.config import ServerConfig
from four_rivers.server.refusal import Refusal
from four_rivers.server.site.refusal_response import response_for
from four_rivers.text import text_of

_SMALL_BYTES = 32 * 1024
_API_HEADERS = [
    (b"cache-control", b"no-store"),
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
]


class Guard:
    """ASGI middleware that checks the host, the origin, the request rate and the body's size."""

    def __init__(self, app: ASGIApp, config: ServerConfig) -> None:
        self._app, self._config = app, config
        self._counter = FixedWindowRateLimiter(MemoryStorage())
        self._rate = RateLimitItemPerSecond(config.requests.most, config.requests.seconds)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        try:
            if self._config.home:
                self._check_host_and_origin(request)
            if scope["path"].startswith("/api/"):
                send = _with_api_headers(send)
                caller = client_address(request)
                await self._count(caller, 1)
                receive = _replaying(await self._checked_body(request, caller), receive)
        except Refusal as refusal:
            return await response_for(refusal)(scope, receive, send)
        except ClientDisconnect:
            return None
        return await self._app(scope, receive, send)

    def _check_host_and_origin(self, request: Request) -> None:
        # Under `--lan` any host name may lead here, and the join code keeps strangers out.
        if not self._config.lan and not from_this_machine(request):
            raise Refusal("foreign_host", "this game answers only at 127.0.0.1 and localhost")
        own = f"http://{request.headers.get('host', '')}".lower()
        if request.headers.get("origin", own).lower() != own:
            raise Refusal("foreign_origin", "this game answers only its own page")

    async def _count(self, caller: str, cost: int) -> None:
        if cost and not await self._counter.hit(self._rate, caller, cost=cost):
            window = await self._counter.get_window_stats(self._rate, caller)
            wait = window.reset_time - time.time()
            raise self._config.requests.exceeded(1 + int(wait))

    async def _checked_body(self, request: Request, caller: str) -> bytes:
        if int(request.headers.get("content-length", 0)) > limits.BODY_BYTES:
            raise _too_large()
        body = bytearray()
        async for chunk in request.stream():
            before = len(body)
            body += chunk
            if len(body) > limits.BODY_BYTES:
                raise _too_large()
            await self._count(
                caller, len(body) // limits.BYTES_A_REQUEST - before // limits.BYTES_A_REQUEST
            )
        # Handing a small body to a thread costs more than checking it.
        if len(body) <= _SMALL_BYTES:
            return _checked(bytes(body))
        return await run_in_threadpool(_checked, bytes(body))


def _too_large() -> Refusal:
    most = limits.BODY_BYTES >> 20
    return Refusal("request_too_large", f"a request is {most} MiB at most", {"mebibytes": most})


def _checked(body: bytes) -> bytes:
    text = text_of(body)
    try:
        check_nesting(text, "the request")
    except RecordError as error:
        raise Refusal("request_too_complex", str(error)) from None
    # The byte order mark stops the parser from guessing again, so it reads the text just checked.
    return text.encode("utf-8-sig") if text else b""


def _replaying(body: bytes, receive: Receive) -> Receive:
    """A `receive` that gives the application the body that the guard has already read."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


def _with_api_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], *_API_HEADERS]
        await send(message)

    return sending
