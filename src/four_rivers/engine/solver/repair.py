"""Finding a win without falls: play to the jam, pair something differently, and play again."""

from collections.abc import Iterable

from four_rivers.engine.board.bit_grid import BitGrid, Pairing
from four_rivers.engine.board.paths import Link
from four_rivers.engine.jobs import Sliced
from four_rivers.engine.rng import Rng

# Steps that get no further than the best so far, before the pairings are chosen afresh.
PATIENCE = 40


class RepairSearch:
    """A local search over pairings. It finds most wins quickly, and can never prove a loss."""

    def __init__(self, grid: BitGrid, guide: Iterable[Link], rng: Rng) -> None:
        self._grid, self._rng = grid, rng
        # The last play, in its order: most of it still goes through in one pass.
        self._played = list(guide)
        self._fewest_left, self._stale = grid.tiles_left, 0

    def repair(self, kinds: list[list[Pairing]], steps: int) -> Sliced[list[Link] | None]:
        """Look for a solution among the pairings that each kind still has."""
        way_of = {
            joined: (kind, way) for kind, ways in enumerate(kinds) for way in ways for joined in way
        }
        chosen = dict(way_of[joined] for joined in self._played if joined in way_of)
        for _ in range(steps):
            grid = self._play(kinds, chosen, way_of)
            if not grid.tiles_left:
                return self._played
            yield
            self._stale += 1
            if grid.tiles_left < self._fewest_left:
                self._fewest_left, self._stale = grid.tiles_left, 0
            here = grid.here
            half_gone = (joined for joined in way_of if here[joined[0]] != here[joined[1]])
            openings = list(grid.open_among(half_gone))
            if openings and self._stale < PATIENCE:
                kind, way = way_of[self._rng.pick(openings)]
                chosen[kind] = way
            else:
                chosen = {kind: self._rng.pick(ways) for kind, ways in enumerate(kinds)}
                self._fewest_left, self._stale = self._grid.tiles_left, 0
        return None

    def _play(
        self,
        kinds: list[list[Pairing]],
        chosen: dict[int, Pairing],
        way_of: dict[Link, tuple[int, Pairing]],
    ) -> BitGrid:
        """Play the chosen pairings. At a jam a kind that is still whole takes any open way."""
        grid = self._grid.copy()
        here = grid.here
        waiting = dict.fromkeys(joined for way in chosen.values() for joined in way)
        links = [joined for joined in self._played if joined in waiting]
        links = list(dict.fromkeys(links) | waiting)
        self._played = []
        while True:
            self._played += grid.drain(links)
            whole = [
                joined
                for ways in kinds
                if all(here[joined[0]] and here[joined[1]] for joined in ways[0])
                for way in ways
                for joined in way
            ]
            openings = list(grid.open_among(whole))
            if not openings:
                return grid
            for joined in self._rng.draw(openings):
                kind, way = way_of[joined]
                chosen[kind] = way
            links = [joined for way in chosen.values() for joined in way if here[joined[0]]]
