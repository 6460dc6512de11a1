"""Grow-only counters. Each writer raises only its own ledger, so a merge takes the larger of each.

A game's id is its writer's id and a number. A game that was begun by another writer, or that is
given up, may be finished elsewhere too. So it is *adopted*: counted apart under its id, where the
counts of its copies merge.
"""

from collections.abc import Mapping
from typing import NamedTuple

from four_rivers.engine.formats.fields import storable
from four_rivers.player.runs import Runs

# The highest number of a game or a stamp that is read. It leaves room to go on counting.
HIGHEST_NUMBER = 10**14


class Counts(NamedTuple):
    """Totals over games. `earned` is coins."""

    played: int = 0
    won: int = 0
    pairs: int = 0
    ms: int = 0
    earned: int = 0

    @property
    def rewarded(self) -> bool:
        """Whether the game was won, or was a race that paid."""
        return bool(self.won or self.earned)

    def plus(self, other: "Counts") -> "Counts":
        return Counts(*(storable(one + two) for one, two in zip(self, other, strict=True)))

    def merged(self, other: "Counts") -> "Counts":
        return Counts(*map(max, zip(self, other, strict=True)))


class Ledger(NamedTuple):
    """One writer's totals, with the numbers of its own games that are counted, and that paid."""

    counts: Counts = Counts()
    spent: int = 0
    finished: Runs = Runs()
    won: Runs = Runs()

    def merged(self, other: "Ledger") -> "Ledger":
        return Ledger(
            self.counts.merged(other.counts),
            max(self.spent, other.spent),
            self.finished | other.finished,
            self.won | other.won,
        )

    def counting(self, number: int, counts: Counts) -> "Ledger":
        won = self.won | Runs.of(number) if counts.rewarded else self.won
        return Ledger(self.counts.plus(counts), self.spent, self.finished | Runs.of(number), won)


def game_id(writer: str, number: int) -> str:
    return f"{writer}-{number}"


def origin_of(game: str) -> tuple[str | None, int]:
    """The writer that began a game and its number there. Another program's id has neither."""
    writer, _, number = game.rpartition("-")
    if number.isascii() and number.isdigit() and len(number) < 16:
        return writer, int(number)
    return None, 0


def home_ledger(ledgers: Mapping[str, Ledger], game: str) -> tuple[Ledger, int]:
    writer, number = origin_of(game)
    return ledgers.get(writer, Ledger()) if writer else Ledger(), number


def totals(ledgers: Mapping[str, Ledger], adopted: Mapping[str, Counts]) -> Counts:
    total = Counts()
    for ledger in ledgers.values():
        total = total.plus(ledger.counts)
    for game, counts in adopted.items():
        home, number = home_ledger(ledgers, game)
        if number not in home.finished:
            total = total.plus(counts)
        elif counts.rewarded and number not in home.won:
            # Given up at home under the first release, and played to its end elsewhere.
            total = total.plus(Counts(won=counts.won, earned=counts.earned))
    return total
