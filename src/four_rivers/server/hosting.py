"""How a server is run: for many players, or at home for one."""

from typing import NamedTuple

LOOPBACK = "127.0.0.1"


class Hosting(NamedTuple):
    """At `home` there is one automatic account. `lan` is the address that other devices use."""

    database: str
    home: bool = False
    lan: str | None = None
