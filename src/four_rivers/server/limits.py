"""The server's rate limits and size limits. docs/hosting.md lists them."""

import math
from typing import NamedTuple

from four_rivers.player.sync_limits import ACTIONS_A_RECORD as ACTIONS_A_RECORD
from four_rivers.player.sync_limits import BODY_BYTES as BODY_BYTES
from four_rivers.player.sync_limits import GAME_BYTES as GAME_BYTES
from four_rivers.player.sync_limits import GAMES_IN_PROGRESS as GAMES_IN_PROGRESS
from four_rivers.player.sync_limits import PARTS_A_SYNC as PARTS_A_SYNC
from four_rivers.server.refusal import Refusal, RefusalCode


class RateLimit(NamedTuple):
    """At `most` so many hits from one address in a fixed window of `seconds`."""

    name: str
    most: int
    seconds: int
    code: RefusalCode

    def exceeded(self, wait_seconds: int) -> Refusal:
        values = {"seconds": wait_seconds, "minutes": math.ceil(wait_seconds / 60)}
        return Refusal(self.code, f"too many {self.name} from this address", values, wait_seconds)


REQUESTS = RateLimit("requests", 1200, 60, "too_many_requests")
NEW_ACCOUNTS = RateLimit("new accounts", 60, 3600, "too_many_accounts")
WRONG_GUESSES = RateLimit("wrong codes", 10, 600, "too_many_wrong_codes")
# Each this many bytes of a body count as one more request.
BYTES_A_REQUEST = 16 * 1024

PROFILE_BYTES = 8 * 1024 * 1024
PART_NAME_LETTERS = 200
# A game whose average is quicker was not played by a person, and is not ranked.
LEAST_MS_A_PAIR = 20
REPLAYS_WAITING = 16
DEVICES = 50
OPEN_CODES = 10
STALL_SECONDS = 20
CODE_SECONDS = 600
NAME_LETTERS = 24
