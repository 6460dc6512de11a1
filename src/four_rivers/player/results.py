"""Finished games, as the statistics and the lists of bests remember them."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeVar, get_args

Ending = Literal["won", "expired", "jammed", "left"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
RESULTS_KEPT = 200
BESTS_KEPT = 10
# A list's name says how it is ordered, so that every version merges it alike. A list with any
# other name keeps only the highest score. Format 1's one race came before the prefix.
_BY_PAIRS = ("race-", "torrent")
TIMES = "times/"


class Result(NamedTuple):
    """How one game ended. `mode` is the name of its rules.

    `turn` is a Lamport timestamp: one more than any that its writer had seen. A later version may
    have modes and endings that this one does not know.
    """

    turn: int
    id: str
    day: int
    mode: str
    stage: str
    ending: str
    expiries: int
    pairs: int
    ms: int
    score: int
    medals: int
    new_medals: int
    coins: int

    @property
    def first_clear(self) -> bool:
        return self.new_medals == self.medals > 0


class Entry(NamedTuple):
    """A game on a list of bests."""

    id: str
    day: int
    pairs: int
    ms: int
    score: int


Listed = TypeVar("Listed", Result, Entry)


def _top(games: Iterable[Listed], merit: Callable[[Listed], tuple[int, ...]]) -> list[Listed]:
    """The best copy of each game, best first. Ties fall the same way on every device."""
    best: dict[str, Listed] = {}
    for game in sorted(games, key=lambda game: (merit(game), game), reverse=True):
        best.setdefault(game.id, game)
    return list(best.values())


def latest(results: Iterable[Result]) -> tuple[Result, ...]:
    """The results that are kept, the newest first."""
    return tuple(_top(results, lambda result: (result.turn,))[:RESULTS_KEPT])


def is_by_pairs(ranking: str) -> bool:
    return ranking.startswith(_BY_PAIRS)


def best_on(ranking: str, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """The entries that a list of bests keeps, the best first."""
    if len(entries) < 2:
        return entries
    if is_by_pairs(ranking):
        return tuple(_top(entries, lambda entry: (entry.pairs, entry.score))[:BESTS_KEPT])
    if ranking.startswith(TIMES):
        return tuple(_top(entries, lambda entry: (-entry.ms, entry.score))[:BESTS_KEPT])
    return tuple(_top(entries, lambda entry: (entry.score, -entry.ms))[:1])
