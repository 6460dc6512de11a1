"""Players in mid-campaign, and the syncs that their devices send."""

import json
from functools import cache

from benchmarks.server.load_generator import DeferredRequest, request
from four_rivers import deal
from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.formats.record import Json
from four_rivers.player.ledgers import Counts, Ledger, game_id
from four_rivers.player.profile import Profile, StageBest
from four_rivers.player.profile_json import write_profile
from four_rivers.player.results import Entry, Result
from four_rivers.player.runs import Runs
from harness.client import Client
from harness.records import TODAY, matches, record

STAGES = len(STAGE_IDS) // 2
GAMES = 250
# One game in so many is a Daily River.
DAILY_EVERY = 25
WRITER = "0123456789abcdef01234567"


def _game_added(number: int) -> Profile:
    """What a won game adds."""
    game, stage, score = game_id(WRITER, number), STAGE_IDS[number % STAGES], 40_000 + number
    day, daily = TODAY + number // DAILY_EVERY, number % DAILY_EVERY == 0
    every = Runs(((1, number),))
    counts = Counts(number, number, 50 * number, 300_000 * number, 4 * number)
    days = Runs.of(day) if daily else Runs()
    return Profile(
        stages={stage: StageBest(2, score, 300_000)},
        ledgers={WRITER: Ledger(counts, 0, every, every)},
        results=(Result(number, game, day, "timed", stage, "won", 0, 50, 300_000, score, 2, 0, 4),),
        bests={
            f"daily-{day}" if daily else f"{stage}@00000000": (
                Entry(game, day, 50, 300_000, score),
            )
        },
        days_begun=days,
        days_cleared=days,
    )


@cache
def _profile_after(games: int) -> Json:
    profile = Profile()
    for number in range(1, games + 1):
        profile = profile.merged(_game_added(number))
    return write_profile(profile)


@cache
def _half_played() -> Json:
    board, solution = deal(1)
    return {"slot": "campaign", "record": record(board, *matches(solution[:36]), id="game")}


class SimulatedDevice:
    """A signed-up device that builds sync requests without running the game."""

    def __init__(self, address: str, games: int = GAMES) -> None:
        self.client, self._games, self._stamps = Client(address).sign_up(), games, 0
        body = {"format": 1, "since": 0, "profile": _profile_after(games), "games": {"seen": {}}}
        self._revision = self.client.call("POST", "sync", body)["revision"]

    def sync(self, finished: bool) -> DeferredRequest:
        """The next sync: a half-played classic table, and perhaps a finished game as well."""
        self._stamps += 1
        stamp = game_id(WRITER, self._stamps)
        games = {"seen": {WRITER: self._stamps}, "kept": [stamp], "copies": {stamp: _half_played()}}
        body = {"format": 1, "keeps_unknown": True, "games": games}
        if finished:
            self._games += 1
            body["profile"] = write_profile(_game_added(self._games))
        # Serialised beforehand, but for the revision, to keep that work out of the timing.
        rest = json.dumps(body).encode()[1:]
        return DeferredRequest(
            lambda: self._request(b'{"since":%d,' % self._revision + rest), self._hear
        )

    def first_sync(self) -> bytes:
        """What a page asks when it has been loaded, and is answered with all that there is."""
        return self._request(b'{"format":1,"since":0,"keeps_unknown":true,"games":{"seen":{}}}')

    def _request(self, body: bytes) -> bytes:
        return request(self.client, "POST", "sync", body)

    def _hear(self, answer: bytes) -> None:
        self._revision = json.loads(answer)["revision"]
