"""How a server is run: for many players, or at home for one."""

from typing import NamedTuple

from four_rivers.server import limits
from four_rivers.server.limits import Allowance

LOOPBACK = "127.0.0.1"


class Hosting(NamedTuple):
    """At `home` there is one automatic account. `lan` is the address that other devices use."""

    database: str
    home: bool = False
    lan: str | None = None
    requests: Allowance = limits.REQUESTS
    new_accounts: Allowance = limits.NEW_ACCOUNTS
    wrong_guesses: Allowance = limits.WRONG_GUESSES
    stall_seconds: float = limits.STALL_SECONDS
