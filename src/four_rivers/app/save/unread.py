"""Games that the save holds without having replayed them. They are kept as they were written."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from four_rivers.engine.formats.fields import Fields, storable
from four_rivers.engine.formats.record import Json
from four_rivers.player.sync_limits import ACTIONS_A_RECORD

# A "long" one would hold up the start, so it is replayed afterwards.
Why = Literal["newer", "damaged", "long"]


@dataclass(eq=False)
class UnreadGame:
    """A game's record as it was written, and why it has not been replayed."""

    slot: str
    record: object
    why: Why
    stamp: str | None = None

    @classmethod
    def read(cls, fields: Fields) -> "UnreadGame":
        stamp = fields.text("stamp") if "stamp" in fields else None
        why: Why = next((why for why in get_args(Why) if why == fields.value("why")), "newer")
        return cls(fields.text("slot"), fields.value("record"), why, stamp)

    @property
    def id(self) -> str:
        return str(self._field("id"))

    @property
    def ms(self) -> int:
        ms = self._field("elapsed_ms")
        return storable(ms) if type(ms) is int and ms > 0 else 0

    def _field(self, name: str) -> object:
        return self.record.get(name) if isinstance(self.record, dict) else None

    def stored(self) -> Json:
        return {"slot": self.slot, "record": self.record, "why": self.why, "stamp": self.stamp}

    def written(self) -> object:
        return self.record


class QueuedGame(NamedTuple):
    """A stored game that is about to be replayed. Until then it is saved again as it was read."""

    record: object
    stamp: str | None
    flags: set[str]

    def written(self) -> object:
        return self.record


def is_long(record: object) -> bool:
    actions = record.get("actions") if isinstance(record, dict) else None
    return isinstance(actions, list) and len(actions) > ACTIONS_A_RECORD
