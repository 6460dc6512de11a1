"""Seeded random numbers. Python's own does not promise the same draws in every version."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

LAST_SEED = 2**32 - 1
_WORD = 2**64 - 1


def check_seed(seed: int) -> None:
    if type(seed) is not int or not 0 <= seed <= LAST_SEED:
        raise ValueError(f"a seed is a whole number from 0 to {LAST_SEED}, not {seed!r}")


class Rng:
    """A 64-bit linear congruential generator (Knuth's constants), read from its top half."""

    def __init__(self, seed: int) -> None:
        check_seed(seed)
        # SplitMix64's mixing, so that neighbouring seeds deal unrelated tables.
        state = (seed + 0x9E3779B97F4A7C15) & _WORD
        state = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _WORD
        state = ((state ^ state >> 27) * 0x94D049BB133111EB) & _WORD
        self._state = state ^ state >> 31

    def below(self, bound: int) -> int:
        self._state = state = (self._state * 6364136223846793005 + 1442695040888963407) & _WORD
        return (state >> 32) * bound >> 32

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def draw(self, items: Iterable[T]) -> Iterator[T]:
        """The items in random order, drawing a number only for each one that is taken."""
        bag = list(items)
        for left in range(len(bag), 0, -1):
            place = self.below(left)
            yield bag[place]
            bag[place] = bag[left - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return list(self.draw(items))
