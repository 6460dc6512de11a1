"""Raw HTTP on keep-alive connections, since a library would take CPU time from the server."""

import asyncio
import gzip
import re
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from harness.client import Client


class Timing(NamedTuple):
    """One request's time, and its bytes in both directions."""

    ms: float
    sent_and_received: int


class DeferredRequest(NamedTuple):
    """A request that `ask` builds when it is due. `hear` gets its answer's body."""

    ask: Callable[[], bytes]
    hear: Callable[[bytes], None]


Request = bytes | DeferredRequest


def request(client: Client, method: str, path: str, body: bytes = b"") -> bytes:
    headers = {
        **client.headers,
        "Host": urlsplit(client.address).netloc,
        "Authorization": f"Bearer {client.token}",
        "Accept-Encoding": "gzip",
        "Content-Type": "application/json",
        "Content-Length": len(body),
    }
    lines = [
        f"{method} /api/v1/{path} HTTP/1.1",
        *(f"{name}: {value}" for name, value in headers.items()),
    ]
    return "\r\n".join([*lines, "", ""]).encode() + body


async def _caller(
    address: str, requests: Sequence[Request], first: float, every: float
) -> list[Timing]:
    url, timings = urlsplit(address), []
    reader, writer = await asyncio.open_connection(url.hostname, url.port)
    for number, asked in enumerate(requests):
        # A request that is held up by the one before it is timed from when it was due.
        due = first + number * every if every else time.perf_counter()
        await asyncio.sleep(due - time.perf_counter())
        sent = asked.ask() if isinstance(asked, DeferredRequest) else asked
        writer.write(sent)
        head = await reader.readuntil(b"\r\n\r\n")
        [length] = re.findall(rb"content-length: (\d+)", head)
        body = await reader.readexactly(int(length))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"the server refused: {body!r}")
        timings.append(
            Timing(1000 * (time.perf_counter() - due), len(sent) + len(head) + len(body))
        )
        if isinstance(asked, DeferredRequest):
            asked.hear(gzip.decompress(body) if b"content-encoding: gzip" in head else body)
    writer.close()
    return timings


def send(address: str, callers: Sequence[Sequence[Request]], a_second: int = 0) -> list[Timing]:
    """Each caller sends in turn: at so many a second among them all, or as fast as it can."""

    async def together() -> list[list[Timing]]:
        start, gap = time.perf_counter() + 0.2, 1 / a_second if a_second else 0
        every = gap * len(callers)
        calls = (_caller(address, one, start + n * gap, every) for n, one in enumerate(callers))
        return await asyncio.gather(*calls)

    return [timing for timings in asyncio.run(together()) for timing in timings]
