"""The tables that the game deals, and the terms that they are played under."""

from dataclasses import replace
from typing import NamedTuple

from four_rivers.campaign.catalogue import stage_named
from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.board.board import Board
from four_rivers.engine.board.layouts import rectangle
from four_rivers.engine.dealer.deals import Grade, dealing
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.formats.record import Record
from four_rivers.engine.game.actions import BuyBack, Shuffle
from four_rivers.engine.game.rules import TORRENT, Rules
from four_rivers.engine.jobs import Sliced
from four_rivers.engine.rng import LAST_SEED

ZEN = Rules("zen")
CLASSIC = Rules("timed", seconds=300)
DAILY = Rules("timed", seconds=720)

CLASSIC_SIZE = "12x12"
SIZES = ("8x6", "12x8", CLASSIC_SIZE, "18x8")
SIZES_WITH_FALLS = SIZES[:3]
FALLS = "-falls"
# The last of them comes again and again.
_RACE: tuple[tuple[str, Grade], ...] = (
    ("6x4", "gentle"),
    ("8x6", "gentle"),
    ("12x8", "fair"),
    (CLASSIC_SIZE, "fair"),
)
RECTANGLES = (_RACE[0][0], *SIZES, *(size + FALLS for size in SIZES_WITH_FALLS))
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
        width, height = map(int, name.removesuffix(FALLS).split("x"))
        return cls(rectangle(width, height, name.endswith(FALLS)), name, grade, seed)

    def dealing(self, seed: int) -> Sliced[Deal]:
        if self.name in STAGE_IDS and (stage := stage_named(self.name)).faces:
            return stage.dealing(seed)
        return dealing(self.layout, seed, self.grade)


class Plan(NamedTuple):
    rules: Rules
    spec: DealSpec
    stage: str | None = None
    day: int | None = None

    def record(self, board: Board, seed: int) -> Record:
        record = Record(self.rules, board, seed=seed, grade=self.spec.grade)
        return replace(record, layout=self.spec.name, stage=self.stage, day=self.day)


def stage_plan(name: str, relaxed: bool) -> Plan:
    stage = stage_named(name)
    spec = DealSpec.of(name, stage.grade, (stage.seed or 0) if stage.fixed else None)
    return Plan(stage.rules.relaxed() if relaxed else stage.rules, spec, stage=name)


def classic_plan(grade: Grade) -> Plan:
    return Plan(CLASSIC, DealSpec.of(CLASSIC_SIZE, grade))


def daily_plan(day: int) -> Plan:
    return Plan(DAILY, DealSpec.of(CLASSIC_SIZE, "fair", seed=day), day=day)


def race_plan() -> Plan:
    return Plan(TORRENT, DealSpec.of(*_RACE[0]))


def race_table(record: Record, table: int) -> tuple[str, Grade, int]:
    """The size, grade and seed of a race's table, counting from 0. All follow from its seed."""
    seed = ((record.seed or 0) + table * _TABLE_STRIDE) & LAST_SEED
    return *_RACE[min(table, len(_RACE) - 1)], seed


def shuffle_seed(record: Record, actions: int) -> int:
    """For a shuffle after so many actions. It follows from the record, so it can be checked."""
    earlier = sum(isinstance(action, Shuffle | BuyBack) for action in record.actions[:actions])
    return ((record.seed or 0) + earlier + 1) & LAST_SEED
