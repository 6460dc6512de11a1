"""The profile. It only ever grows, and every change to it is a merge."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from four_rivers.engine.formats.fields import storable
from four_rivers.engine.formats.record import Record
from four_rivers.player.ledgers import Counts, Ledger, home_ledger, origin_of, totals
from four_rivers.player.results import TORRENT, Entry, Result, best_on, latest
from four_rivers.player.runs import Runs

T = TypeVar("T")


class StageBest(NamedTuple):
    """Each figure may come from a different clear."""

    medals: int
    score: int
    ms: int

    def merged(self, other: "StageBest") -> "StageBest":
        medals, score = max(self.medals, other.medals), max(self.score, other.score)
        return StageBest(medals, score, min(self.ms, other.ms))


@dataclass(frozen=True)
class Profile:
    stages: Mapping[str, StageBest] = field(default_factory=dict)
    bought: frozenset[str] = frozenset()
    # The tales and warnings that are shown only once.
    seen: frozenset[str] = frozenset()
    ledgers: Mapping[str, Ledger] = field(default_factory=dict)
    adopted: Mapping[str, Counts] = field(default_factory=dict)
    results: tuple[Result, ...] = ()
    bests: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)
    max_combo: int = 0
    # Daily Rivers: those begun, those cleared, and those cleared on their own day.
    days_begun: Runs = field(default_factory=Runs)
    days_cleared: Runs = field(default_factory=Runs)
    days_kept: Runs = field(default_factory=Runs)
    # The numbers of the games that were races, by the writer that began them.
    races: Mapping[str, Runs] = field(default_factory=dict)

    def merged(self, other: "Profile") -> "Profile":
        """Commutative, associative and idempotent."""
        bests = _joined(self.bests, other.bests, lambda one, two: one + two)
        return Profile(
            _joined(self.stages, other.stages, StageBest.merged),
            self.bought | other.bought,
            self.seen | other.seen,
            _joined(self.ledgers, other.ledgers, Ledger.merged),
            _joined(self.adopted, other.adopted, Counts.merged),
            latest(self.results + other.results),
            bests | {ranking: best_on(ranking, bests[ranking]) for ranking in other.bests},
            max(self.max_combo, other.max_combo),
            self.days_begun | other.days_begun,
            self.days_cleared | other.days_cleared,
            self.days_kept | other.days_kept,
            _joined(self.races, other.races, Runs.__or__),
        )

    def seeing(self, what: str) -> "Profile":
        return self.merged(Profile(seen=frozenset([what])))

    @property
    def totals(self) -> Counts:
        return totals(self.ledgers, self.adopted)

    @property
    def medals(self) -> int:
        return sum(best.medals for best in self.stages.values())

    def noting_races(self) -> "Profile":
        """The first release kept no list of races, so they are taken from its results and bests."""
        games = [result.id for result in self.results if result.mode == "torrent"]
        games += [entry.id for entry in self.bests.get(TORRENT, ())]
        numbers: dict[str, list[int]] = {}
        for game in games:
            writer, number = origin_of(game)
            numbers.setdefault(writer or game, []).append(number)
        races = {writer: Runs.of(*numbers[writer]) for writer in numbers}
        return replace(self, races=_joined(self.races, races, Runs.__or__))

    @property
    def races_run(self) -> int:
        return sum(runs.count for runs in self.noting_races().races.values())

    def medals_on(self, stage: str) -> int:
        return self.stages[stage].medals if stage in self.stages else 0

    def finished(self, game: str) -> bool:
        home, number = home_ledger(self.ledgers, game)
        return number in home.finished or game in self.adopted

    def finished_past(self, game: str, pairs: int, ms: int) -> bool:
        """Whether the game was counted this far on or further. If that is forgotten, it was."""
        counted = [(result.pairs, result.ms) for result in self.results if result.id == game]
        if adopted := self.adopted.get(game):
            counted.append((adopted.pairs, adopted.ms))
        if not counted:
            return self.finished(game)
        return any(pairs <= then_pairs and ms <= then_ms for then_pairs, then_ms in counted)

    def keeping_ends_of(self, earlier: "Profile") -> "Profile":
        """Of two results of a game a merge keeps the later. Here a game's end is made the later."""
        left = {result.id for result in self.results if not result.is_end}
        ends = [result for result in earlier.results if result.is_end and result.id in left]
        if not ends:
            return self
        turn = storable(self.results[0].turn + 1)
        return self.merged(Profile(results=tuple(end._replace(turn=turn) for end in ends)))

    def settled(self, record: Record) -> bool:
        """Whether no copy of this game can add anything. One that was given up may yet end."""
        game = record.id or ""
        if record.rules.mode == "torrent":
            left = any(result.id == game and result.ending == "left" for result in self.results)
            return self.finished(game) and not left
        home, number = home_ledger(self.ledgers, game)
        return number in home.won or self.adopted.get(game, Counts()).won > 0

    def beyond(self, known: "Profile") -> "Profile":
        """What to merge into `known` to have all of this one in it."""
        results = set(known.results)
        return replace(
            self,
            stages=_changed(self.stages, known.stages),
            bought=self.bought - known.bought,
            seen=self.seen - known.seen,
            ledgers=_changed(self.ledgers, known.ledgers),
            adopted=_changed(self.adopted, known.adopted),
            results=tuple(result for result in self.results if result not in results),
            bests=_changed(self.bests, known.bests),
            max_combo=self.max_combo if self.max_combo != known.max_combo else 0,
            days_begun=self.days_begun.beyond(known.days_begun),
            days_cleared=self.days_cleared.beyond(known.days_cleared),
            days_kept=self.days_kept.beyond(known.days_kept),
            races=_changed(self.races, known.races),
        )

    def heads(self, ranking: str, record: Record) -> bool:
        """Whether this is the ranking's best game. Two copies of a game differ in their time."""
        best = self.bests.get(ranking, ())[:1]
        return [(entry.id, entry.ms) for entry in best] == [(record.id, record.elapsed_ms)]

    def run_of_days(self, today: int) -> int:
        """Today's river is not missed until the day is over."""
        return self.days_kept.length_at(today) or self.days_kept.length_at(today - 1)


def _joined(one: Mapping[str, T], two: Mapping[str, T], merge: Callable[[T, T], T]) -> dict[str, T]:
    return {**one, **{key: merge(one[key], two[key]) if key in one else two[key] for key in two}}


def _changed(now: Mapping[str, T], before: Mapping[str, T]) -> dict[str, T]:
    return {key: value for key, value in now.items() if before.get(key) != value}
