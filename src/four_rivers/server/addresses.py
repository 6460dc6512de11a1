"""Where a request comes from."""

import ipaddress
import re

from starlette.requests import Request

from four_rivers.server.config import LOOPBACK

_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?", re.IGNORECASE)


def client_address(request: Request) -> str:
    """The key for rate limits. One subscriber has a whole IPv6 /64, so that counts as one."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def from_this_machine(request: Request) -> bool:
    """Whether the client is on loopback. The Host header must be too, against DNS rebinding."""
    named = _LOOPBACK_HOST.fullmatch(request.headers.get("host", ""))
    return bool(named) and client_address(request) == LOOPBACK
