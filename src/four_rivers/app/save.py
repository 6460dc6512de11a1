"""The save: each kept game as its record, and which was played last.

A game is kept in a *slot*. Each mode has one. A *detour*, which is a Zen game opened from a link
or a review, gets a slot of its own, so that it replaces nothing that the player has begun.
"""

from dataclasses import dataclass, field

from four_rivers.app.attempt import Attempt
from four_rivers.app.modes import SLOT_OF
from four_rivers.engine.board import Board
from four_rivers.engine.errors import IllegalMove, RecordError
from four_rivers.engine.fields import Fields
from four_rivers.engine.record import Json, read_record

FORMAT = 1
MOST_DETOURS = 6


def is_detour(slot: str) -> bool:
    return slot not in SLOT_OF.values()


@dataclass
class Save:
    # From the one played longest ago to the one played last.
    games: dict[str, Attempt] = field(default_factory=dict)
    last: str | None = None

    @classmethod
    def read(cls, data: object) -> "Save":
        """Raises `RecordError`, unless every game in it replays."""
        fields = Fields(data, "the save")
        fields.check_format(FORMAT)
        games = {}
        for slot, record in fields.inner("games").entries():
            try:
                games[slot] = Attempt(read_record(record))
            except IllegalMove as error:
                raise RecordError(f"the saved {slot} game, {error}") from None
        return cls(games, fields.choice("last", list(games)) if "last" in fields else None)

    def write(self) -> Json:
        games = {slot: attempt.written() for slot, attempt in self.games.items()}
        return {"format": FORMAT, "last": self.last, "games": games}

    @property
    def attempt(self) -> Attempt | None:
        return None if self.last is None else self.games[self.last]

    def turn_to(self, slot: str) -> None:
        self.games[slot] = self.games.pop(slot)
        self.last = slot

    def keep(self, attempt: Attempt, slot: str | None) -> None:
        """Put a game in a slot, or with none in a new detour, and turn to it."""
        if slot is None:
            slot = f"detour-{attempt.id}"
            detours = list(filter(is_detour, self.games))
            begun = [
                old for old in detours if self.games[old].begun and not self.games[old].game.over
            ]
            for old in detours:
                if old not in begun[1 - MOST_DETOURS :]:
                    del self.games[old]
        self.games[slot] = attempt
        self.turn_to(slot)

    def detour_on(self, board: Board) -> str | None:
        """The slot of the latest detour that began with this deal."""
        latest_first = filter(is_detour, reversed(self.games))
        return next((slot for slot in latest_first if self.games[slot].record.board == board), None)
