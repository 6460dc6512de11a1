"""The ways that each kind may still be paired, with conflict-driven clause learning.

A *clause* is a mask of ways, of which every solution has one at least.
"""

from typing import NamedTuple

from four_rivers.engine.solver.links import kind_of


class _Step(NamedTuple):
    """One kind losing ways, for the `reason` of a clause, or by a guess where that is None."""

    ways_before: int
    kind: int
    reason: int | None


class Choices:
    """The ways that are left after some guesses, and the clauses that have been learnt."""

    def __init__(self, ways: int) -> None:
        self.ways = ways
        self._trail: list[_Step] = []
        # Where each guess is in the trail.
        self._guesses: list[int] = []
        self._clauses_of: dict[int, list[int]] = {}

    @property
    def guesses(self) -> int:
        return len(self._guesses)

    @property
    def possible(self) -> int:
        """The ways that are left before any guess."""
        return self._trail[self._guesses[0]].ways_before if self._guesses else self.ways

    def latest_kind(self, lost: int) -> int:
        """Of the kinds that have lost these ways, the one that was narrowed last."""
        return next(step.kind for step in reversed(self._trail) if step.kind & lost)

    def guess(self, way: int) -> int | None:
        """Pair a kind this way. Returns a clause that can then no longer hold, if there is one."""
        self._guesses.append(len(self._trail))
        return self._narrow(kind_of(way), way, None)

    def learn(self, clause: int) -> None:
        rest = clause
        while rest:
            kind = kind_of(rest)
            self._clauses_of.setdefault(kind, []).append(clause)
            rest &= ~kind

    def back_out(self, broken: int | None) -> bool:
        """Take back guesses until no clause is broken. False means that there is no solution."""
        while broken is not None:
            clause = broken
            # Resolve it with the reasons on the trail, until taking back a guess mends it.
            while True:
                if not self._trail or not clause:
                    return False
                self.ways, kind, reason = self._trail.pop()
                if reason is None:
                    self._guesses.pop()
                if clause & self.ways:
                    if reason is None:
                        break
                    clause = (clause | reason) & ~kind | clause & reason & kind
            if clause != broken:
                self.learn(clause)
            # Backjump over the guesses that had no part in it.
            while self._guesses and not clause & ~kind & self._before_last_guess():
                self.ways = self._before_last_guess()
                del self._trail[self._guesses.pop() :]
            broken = self._narrow(kind, clause, clause)
        return True

    def _before_last_guess(self) -> int:
        return self._trail[self._guesses[-1]].ways_before

    def _narrow(self, kind: int, kept: int, reason: int | None) -> int | None:
        """Narrow a kind, and each kind that is then a clause's last hope (unit propagation)."""
        self._trail.append(_Step(self.ways, kind, reason))
        self.ways &= ~kind | kept
        narrowed = [kind]
        while narrowed:
            for clause in self._clauses_of.get(narrowed.pop(), ()):
                if not (hope := clause & self.ways):
                    return clause
                if hope.bit_count() > 2 or hope & ~(kind := kind_of(hope)):
                    continue
                if self.ways & kind != hope:
                    self._trail.append(_Step(self.ways, kind, clause))
                    self.ways &= ~kind | hope
                    narrowed.append(kind)
        return None
