"""Where the next deal is made ready, so that the player seldom waits for one."""

from four_rivers.campaign.plan import Order
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.dice import LAST_SEED, Dice
from four_rivers.engine.slices import Job, Sliced


class Dock:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)
        self._order: Order | None = None
        self._seed = 0
        self.job: Job[Deal] | None = None

    def prepare(self, order: Order) -> Job[Deal]:
        if self.job is None or self._order != order:
            self._seed = self._dice.below(LAST_SEED + 1) if order.seed is None else order.seed
            self._order, self.job = order, Job(order.dealing(self._seed))
        return self.job

    def take(self, order: Order) -> Sliced[tuple[int, Deal]]:
        """A deal and its seed."""
        job, seed, self.job = self.prepare(order), self._seed, None
        return seed, (yield from job.wait())
