"""What is known about the positions of one game, so that no search starts from nothing."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from four_rivers.engine.board.tiles import Move
from four_rivers.engine.game.actions import Match
from four_rivers.engine.game.position import Position
from four_rivers.engine.jobs import Sliced
from four_rivers.engine.solver.finding import LOST, Finding
from four_rivers.engine.solver.search import searching

# A player is waiting, so a table with falls gets a shorter search than `solve` gives it.
BUDGET_WITH_FALLS = 3000


class WinnabilityWatch:
    """A cache of verdicts for a game's positions. An earlier solution guides each new search."""

    def __init__(self) -> None:
        self._findings: WeakKeyDictionary[Position, Finding] = WeakKeyDictionary()

    def learn(self, position: Position, solution: Sequence[Move]) -> None:
        self._findings[position] = Finding("winnable", tuple(solution))

    def known(self, position: Position) -> Finding | None:
        """The finding, if it takes no search."""
        if position in self._findings:
            return self._findings[position]
        # No match brings a lost table back.
        for earlier in position.backwards():
            if self._findings.get(earlier) == LOST:
                return LOST
            if not isinstance(earlier.reached_by, Match):
                break
        return None

    def judge(self, position: Position) -> Sliced[Finding]:
        finding = self.known(position)
        if finding is None:
            budget = BUDGET_WITH_FALLS if position.board.movement.shifts_tiles else None
            finding = yield from searching(position.board, self._guide(position), budget)
        self._findings[position] = finding
        return finding

    def last_winnable(self, position: Position) -> Sliced[Position | None]:
        """The latest position on the way here that is proven winnable, this one included."""
        for earlier in position.backwards():
            verdict = (yield from self.judge(earlier)).verdict
            # The dealer proved every deal and shuffle, even if this search cannot.
            if verdict == "winnable" or (verdict == "unknown" and earlier.dealt):
                return earlier
        return None

    def _guide(self, position: Position) -> Sequence[Move]:
        """The latest solution since the last shuffle, its tiles named by where they began."""
        for earlier in position.backwards():
            finding = self._findings.get(earlier)
            if finding and finding.verdict == "winnable":
                if not earlier.board.movement.shifts_tiles:
                    return finding.moves
                board, guide = earlier.board, []
                for a, b in finding.moves:
                    guide.append((board.origin(a), board.origin(b)))
                    board = board.without(a, b)
                return guide
            if earlier.dealt:
                break
        return ()
