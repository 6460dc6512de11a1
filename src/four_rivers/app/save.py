"""The save: the profile, each kept game as its record, and which was played last.

A game is kept in a *slot*. Each course has one. A *detour*, which is a Zen game opened from a link
or a review, gets a slot of its own, so that it replaces nothing that the player has begun.
"""

from dataclasses import dataclass, field, replace

from four_rivers.app.attempt import Attempt
from four_rivers.app.protocol.replies import SaveChange
from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.board import Board
from four_rivers.engine.errors import IllegalMove, RecordError
from four_rivers.engine.fields import Fields
from four_rivers.engine.record import Json, Record, read_record
from four_rivers.player.finishing import finishing
from four_rivers.player.ledgers import game_id
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import read_profile, write_profile
from four_rivers.player.rankings import ranking_of

FORMAT = 1
MOST_DETOURS = 6
_DETOUR = "detour-"


def is_detour(slot: str) -> bool:
    return slot.startswith(_DETOUR)


@dataclass
class Save:
    writer: str
    today: int
    games_begun: int = 0
    profile: Profile = field(default_factory=Profile)
    # From the one played longest ago to the one played last.
    games: dict[str, Attempt] = field(default_factory=dict)
    last: str | None = None
    new_bests: dict[str, object] = field(default_factory=dict)

    @classmethod
    def read(cls, data: object, writer: str, today: int, restored: bool) -> "Save":
        """Raises `RecordError`, unless every game in it replays."""
        fields = Fields(data, "the save")
        fields.check_format(FORMAT)
        save = cls(writer, today)
        # A restored copy is behind what its writer went on to count, so it may not count for it.
        if "writer" in fields and not restored:
            save.writer, save.games_begun = fields.text("writer"), fields.number("games_begun")
        if "profile" in fields:
            save.profile = read_profile(dict(fields.entries())["profile"])
        for slot, written in fields.inner("games").entries():
            record = read_record(written)
            if record.stage not in (None, *STAGE_IDS):
                raise RecordError(f"the saved {slot} game is of an unknown stage")
            try:
                save.games[slot] = Attempt(record)
            except IllegalMove as error:
                raise RecordError(f"the saved {slot} game, {error}") from None
        save.last = fields.choice("last", list(save.games)) if "last" in fields else None
        return save

    @property
    def attempt(self) -> Attempt | None:
        return None if self.last is None else self.games[self.last]

    def turn_to(self, slot: str) -> None:
        self.games[slot] = self.games.pop(slot)
        self.last = slot

    def begin(self, record: Record, slot: str | None) -> Attempt:
        """Put a new game in a slot, or with none in a new detour, and turn to it."""
        self.games_begun += 1
        attempt = Attempt(replace(record, id=game_id(self.writer, self.games_begun)))
        if slot is None:
            slot = _DETOUR + attempt.id
            detours = list(filter(is_detour, self.games))
            begun = [old for old in detours if self.games[old].begun and not self.games[old].ended]
            for old in detours:
                if old not in begun[1 - MOST_DETOURS :]:
                    self._give_up(old)
        self._give_up(slot)
        self.games[slot], self.last = attempt, slot
        return attempt

    def _give_up(self, slot: str) -> None:
        attempt = self.games.pop(slot, None)
        if attempt and (attempt.begun or attempt.game.over):
            self.finish(attempt)

    def finish(self, attempt: Attempt) -> None:
        before, record, game = self.profile, attempt.record, attempt.game
        self.profile = finishing(before, self.writer, record, game, self.today)
        ranking = self.profile is not before and ranking_of(record, game)
        if ranking and self.profile.heads(ranking, record):
            self.new_bests[ranking] = attempt.written()

    def detour_on(self, board: Board) -> str | None:
        """The slot of the latest detour that began with this deal."""
        latest_first = filter(is_detour, reversed(self.games))
        return next((slot for slot in latest_first if self.games[slot].record.board == board), None)


class Scribe:
    """Tells the page what has changed in a save. The first change that it tells is the whole."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._profile = save.profile
        self._head, self._games = self._now()
        self._told = False

    def _now(self) -> tuple[Json, dict[str, Json]]:
        save = self._save
        head: Json = {
            "format": FORMAT,
            "writer": save.writer,
            "games_begun": save.games_begun,
            "last": save.last,
        }
        return head, {slot: attempt.written() for slot, attempt in save.games.items()}

    def change(self) -> SaveChange | None:
        save, (head, games) = self._save, self._now()
        if (head, games) == (self._head, self._games) and save.profile is self._profile:
            return None
        change: SaveChange = {
            "fields": dict(head),
            "slots": list(games),
            "games": {
                slot: game
                for slot, game in games.items()
                if not self._told or game is not self._games.get(slot)
            },
            "bests": save.new_bests,
        }
        if not self._told or save.profile is not self._profile:
            change["fields"]["profile"] = write_profile(save.profile)
        self._profile, self._head, self._games, self._told = save.profile, head, games, True
        save.new_bests = {}
        return change
