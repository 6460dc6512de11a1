"""What is to be dealt, and under which rules."""

from typing import NamedTuple

from four_rivers.campaign.catalogue import stage_named
from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.board.board import Board
from four_rivers.engine.board.layouts import rectangle
from four_rivers.engine.board.movement import FALLS, STILL
from four_rivers.engine.dealer.deals import dealing
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.formats.record import Record
from four_rivers.engine.game.actions import BuyBack, Shuffle
from four_rivers.engine.game.rules import Rules
from four_rivers.engine.grades import Grade
from four_rivers.engine.jobs import Sliced
from four_rivers.engine.rng import LAST_SEED

CLASSIC_SIZE = "12x12"
SIZES = ("8x6", "12x8", CLASSIC_SIZE, "18x8")
SIZES_WITH_FALLS = SIZES[:3]
DEFAULT_GRADE: Grade = "fair"
# Spreads the seeds of a race's tables, and keeps them clear of its shuffles' seeds.
_TABLE_STRIDE = 0x9E3779B1


class DealSpec(NamedTuple):
    """A deal to make. With no seed any will do. `name` is a size or a stage's id."""

    layout: Board
    name: str | None
    grade: Grade
    seed: int | None = None

    @classmethod
    def of(cls, name: str, grade: Grade, seed: int | None = None) -> "DealSpec":
        if name in STAGE_IDS:
            return cls(stage_named(name).layout, name, grade, seed)
        movement = FALLS if name.endswith(FALLS.layout_suffix) else STILL
        width, height = map(int, name.removesuffix(movement.layout_suffix).split("x"))
        return cls(rectangle(width, height, movement), name, grade, seed)

    def dealing(self, seed: int) -> Sliced[Deal]:
        if self.name in STAGE_IDS and (stage := stage_named(self.name)).faces:
            return stage.dealing(seed)
        return dealing(self.layout, seed, self.grade)


class Plan(NamedTuple):
    """A game that has yet to be dealt."""

    rules: Rules
    spec: DealSpec
    stage: str | None = None
    day: int | None = None

    def record(self, board: Board, seed: int) -> Record:
        rules, (_, layout, grade, _), stage, day = self
        return Record(rules, board, seed=seed, grade=grade, layout=layout, stage=stage, day=day)


def table_seed(record: Record, number: int) -> int:
    """The seed of a race's table, counting from 0."""
    return ((record.seed or 0) + number * _TABLE_STRIDE) & LAST_SEED


def shuffle_seed(record: Record, actions: int) -> int:
    """The seed of a shuffle after so many actions. The server can work it out, and so check it."""
    earlier = sum(isinstance(action, Shuffle | BuyBack) for action in record.actions[:actions])
    return ((record.seed or 0) + earlier + 1) & LAST_SEED
