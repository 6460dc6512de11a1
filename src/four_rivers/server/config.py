"""The server's configuration."""

from typing import NamedTuple

from four_rivers.server import limits
from four_rivers.server.limits import RateLimit

LOOPBACK = "127.0.0.1"


class ServerConfig(NamedTuple):
    """The options of `serve` or `play`.

    `home` means `play`, whose own machine needs no code to join a player. `lan` is the address at
    which other devices reach it. `public_url` is the one that players of `serve` are given, if it
    is known.
    """

    database: str
    home: bool = False
    lan: str | None = None
    public_url: str | None = None
    requests: RateLimit = limits.REQUESTS
    new_accounts: RateLimit = limits.NEW_ACCOUNTS
    wrong_guesses: RateLimit = limits.WRONG_GUESSES
    stall_seconds: float = limits.STALL_SECONDS
