"""Every limit that the server holds a caller to. docs/hosting.md states them."""

from typing import NamedTuple


class Allowance(NamedTuple):
    """So many from one address in so many seconds."""

    name: str
    most: int
    seconds: int


REQUESTS = Allowance("requests", 1200, 60)
NEW_ACCOUNTS = Allowance("new accounts", 60, 3600)
WRONG_GUESSES = Allowance("wrong codes", 10, 600)
# A large body counts as one more request for each so many bytes.
BYTES_A_REQUEST = 16 * 1024

BODY_BYTES = 4 * 1024 * 1024
PROFILE_BYTES = 8 * 1024 * 1024
GAME_BYTES = 512 * 1024
PARTS_A_SYNC = 20_000
PART_NAME_LETTERS = 200
GAMES_IN_PROGRESS = 64
ACTIONS_A_RECORD = 5000
# On average. No hand is as quick.
LEAST_MS_A_PAIR = 20
REPLAYS_WAITING = 16
DEVICES = 50
OPEN_CODES = 10
STALL_SECONDS = 20
CODE_SECONDS = 600
NAME_LETTERS = 24
