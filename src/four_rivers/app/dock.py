"""Where the next deal is made ready, so that the player seldom waits for one."""

from four_rivers.engine.board import Board
from four_rivers.engine.dealer.deals import Grade, dealing
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.dice import LAST_SEED, Dice
from four_rivers.engine.slices import Job, Sliced


class Dock:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)
        self._order: tuple[Board, Grade] | None = None
        self._seed = 0
        self.job: Job[Deal] | None = None

    def prepare(self, layout: Board, grade: Grade) -> Job[Deal]:
        if self.job is None or self._order != (layout, grade):
            self._order, self._seed = (layout, grade), self._dice.below(LAST_SEED + 1)
            self.job = Job(dealing(layout, self._seed, grade))
        return self.job

    def take(self, layout: Board, grade: Grade) -> Sliced[tuple[int, Deal]]:
        """A new deal and its seed. The next of its kind is begun at once."""
        dealt = yield from self.prepare(layout, grade).wait()
        seed, self.job = self._seed, None
        self.prepare(layout, grade)
        return seed, dealt
