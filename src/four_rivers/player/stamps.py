"""The games in progress, as several devices hold them.

A device puts a *stamp*, its writer's id and a rising number, on each state of a game that it sends.
It also keeps the highest number that it has seen from each writer. So a stamp that it has seen and
does not keep is a game that was played on or given up, and one that it has not seen is news.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from four_rivers.engine.errors import RecordError
from four_rivers.engine.formats.fields import Fields
from four_rivers.engine.formats.record import Json, Record
from four_rivers.player.ledgers import HIGHEST_NUMBER, game_id, origin_of


@dataclass(frozen=True)
class Stamps:
    """An observed-remove set of game versions: `seen` is its version vector, `kept` its members."""

    seen: Mapping[str, int] = field(default_factory=dict)
    kept: frozenset[str] = frozenset()

    def has_seen(self, stamp: str) -> bool:
        writer, number = origin_of(stamp)
        return number <= self.seen.get(writer or "", 0)

    def merged(self, other: "Stamps") -> "Stamps":
        """Commutative, associative and idempotent."""
        writers = sorted({*self.seen, *other.seen})
        seen = {name: max(self.seen.get(name, 0), other.seen.get(name, 0)) for name in writers}
        news = self.news_in(other) + other.news_in(self)
        return Stamps(seen, self.kept & other.kept | frozenset(news))

    def news_in(self, other: "Stamps") -> list[str]:
        """The stamps that the other keeps and this has not seen, the latest last."""
        unseen = (stamp for stamp in other.kept if not self.has_seen(stamp))
        return sorted(unseen, key=lambda stamp: (origin_of(stamp)[1], stamp))


def next_stamp(seen: dict[str, int], writer: str) -> str:
    """A Lamport timestamp: past all that were seen, so later games sort later with no clock."""
    seen[writer] = 1 + max(seen.values(), default=0)
    return game_id(writer, seen[writer])


def read_seen(fields: Fields) -> dict[str, int]:
    return fields.numbers("seen", most=HIGHEST_NUMBER)


def read_stamps(fields: Fields) -> Stamps:
    stamps = Stamps(read_seen(fields), frozenset(fields.texts("kept")))
    if not all(origin_of(stamp)[0] and stamps.has_seen(stamp) for stamp in stamps.kept):
        raise RecordError("a game is kept under a stamp that has not been seen")
    return stamps


def write_stamps(stamps: Stamps) -> Json:
    return {"seen": stamps.seen, "kept": sorted(stamps.kept)}


def extends(longer: Record, shorter: Record) -> bool:
    """Whether one copy of a game holds all of another. The actions count first, then the clock."""
    same_start = (longer.id, longer.board) == (shorter.id, shorter.board)
    if not same_start or longer.actions[: len(shorter.actions)] != shorter.actions:
        return False
    return len(longer.actions) > len(shorter.actions) or longer.elapsed_ms >= shorter.elapsed_ms
