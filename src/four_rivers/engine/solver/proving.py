"""Deciding a table without falls: drop pairings that jam the sweep, and branch on the rest."""

from four_rivers.engine.board.paths import Link
from four_rivers.engine.jobs import Sliced
from four_rivers.engine.solver.sweep import Sweep

# Below the root only the most troublesome kinds are probed: the rest seldom jam.
PROBED_IN_BRANCHES = 6
# A kind with no pairing left says more about where the trouble is than one lost pairing.
WEIGHT_OF_DEAD_END = 10


class OutOfBranches(Exception):
    """This start has used its share; the next one begins with what it has learnt."""


class Prover:
    """A complete search over pairings."""

    def __init__(self, kinds: int) -> None:
        # How often each kind's pairings have jammed. The troublesome kinds are settled first.
        self._jams = [0] * kinds
        self._branches_left = 0

    def _undecided(self, sweep: Sweep) -> list[int]:
        undecided = [kind for kind, ways in enumerate(sweep.kinds) if len(ways) > 1]
        # Jams for each pairing left, times six to stay in whole numbers.
        return sorted(undecided, key=lambda kind: -self._jams[kind] * 6 // len(sweep.kinds[kind]))

    def narrow(self, sweep: Sweep, probed: int | None = None) -> Sliced[Sweep | None]:
        """Drop each pairing that jams the sweep, until none does. None means lost."""
        narrowed = True
        while narrowed:
            narrowed = False
            for kind in self._undecided(sweep)[:probed]:
                kept = [way for way in sweep.kinds[kind] if sweep.allows(kind, way)]
                yield
                if not kept:
                    self._jams[kind] += WEIGHT_OF_DEAD_END
                    return None
                if len(kept) < len(sweep.kinds[kind]):
                    self._jams[kind] += 1
                    sweep, narrowed = sweep.narrowed(kind, kept), True
        return sweep

    def decide(self, sweep: Sweep, branches: int) -> Sliced[list[Link] | None]:
        """A solution, or None where there is none. Raises `OutOfBranches`."""
        self._branches_left = branches
        return (yield from self._branch(sweep))

    def _branch(self, sweep: Sweep) -> Sliced[list[Link] | None]:
        if not (undecided := self._undecided(sweep)):
            return sweep.taken
        kind = undecided[0]
        for way in sweep.kinds[kind]:
            if self._branches_left <= 0:
                raise OutOfBranches
            self._branches_left -= 1
            tried = sweep.narrowed(kind, [way])
            yield
            if tried.jammed:
                self._jams[kind] += 1
                continue
            narrowed = yield from self.narrow(tried, PROBED_IN_BRANCHES)
            if narrowed and (solution := (yield from self._branch(narrowed))) is not None:
                return solution
        return None
