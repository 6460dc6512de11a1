"""The save: each slot's game as its record, and which was played last."""

from dataclasses import dataclass, field
from typing import get_args

from four_rivers.app.attempt import Attempt
from four_rivers.app.commands import Slot
from four_rivers.engine.errors import IllegalMove, RecordError
from four_rivers.engine.fields import Fields
from four_rivers.engine.record import Json, read_record, write_record

FORMAT = 1
SLOTS: tuple[Slot, ...] = get_args(Slot)


@dataclass
class Save:
    games: dict[Slot, Attempt] = field(default_factory=dict)
    last: Slot | None = None

    @classmethod
    def read(cls, data: object) -> "Save":
        """Raises `RecordError`, unless every game in it replays."""
        fields = Fields(data, "the save")
        fields.check_format(FORMAT)
        records = fields.inner("games")
        games = {}
        for slot in filter(records.__contains__, SLOTS):
            try:
                games[slot] = Attempt(read_record(records.raw(slot)))
            except IllegalMove as error:
                raise RecordError(f"the saved {slot} game, {error}") from None
        return cls(games, fields.choice("last", list(games)) if "last" in fields else None)

    def write(self) -> Json:
        games = {slot: write_record(attempt.record) for slot, attempt in self.games.items()}
        return {"format": FORMAT, "last": self.last, "games": games}

    @property
    def attempt(self) -> Attempt | None:
        return self.last and self.games[self.last]
