"""The tries that a move limit has charged for."""

from itertools import islice
from typing import NamedTuple

from four_rivers.engine.board.board import Board
from four_rivers.engine.board.tiles import Move

Tried = tuple[Board, Move]


class Tries(NamedTuple):
    """A persistent set: the first `charged` entries of a shared log, so adding copies nothing."""

    charged: int = 0
    log: dict[Tried, int] | None = None

    def has(self, tried: Tried) -> bool:
        return self.log is not None and self.log.get(tried, self.charged) < self.charged

    def plus(self, tried: Tried) -> "Tries":
        if self.has(tried):
            return self
        log = self.log or {}
        if len(log) > self.charged:
            log = dict(islice(log.items(), self.charged))
        log[tried] = self.charged
        return Tries(self.charged + 1, log)
