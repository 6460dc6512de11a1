"""From what the player chooses to the game that is to be dealt."""

from dataclasses import replace
from typing import NamedTuple

from four_rivers.app.protocol.commands import Choice, Course, FollowLink
from four_rivers.campaign.catalogue import stage_named
from four_rivers.campaign.rivers import STAGE_IDS, is_open
from four_rivers.engine.board import Board
from four_rivers.engine.dealer.deals import GRADES, Grade, dealing
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.dice import LAST_SEED
from four_rivers.engine.layouts import layout_of, rectangle
from four_rivers.engine.record import Record
from four_rivers.engine.slices import Sliced
from four_rivers.engine.terms import TORRENT, Terms
from four_rivers.player.profile import Profile

FIRST_GRADE: Grade = "fair"
LINK_GRADE: Grade = "standard"
ZEN = Terms("zen")
CLASSIC = Terms("timed", seconds=300)
DAILY = Terms("timed", seconds=720)

CLASSIC_SIZE = "12x12"
SIZES = ("8x6", "12x8", CLASSIC_SIZE, "18x8")
SIZES_WITH_FALLS = SIZES[:3]
_FALLS = "-falls"
# The last of them comes again and again.
_RACE: tuple[tuple[str, Grade], ...] = (
    ("6x4", "gentle"),
    ("8x6", "gentle"),
    ("12x8", "fair"),
    (CLASSIC_SIZE, "fair"),
)
_RECTANGLES = (_RACE[0][0], *SIZES, *(size + _FALLS for size in SIZES_WITH_FALLS))
# Spreads the seeds of a race's tables, and keeps them clear of its shuffles' seeds.
_TABLE_STRIDE = 0x9E3779B1


class Order(NamedTuple):
    """A deal to make. With no seed any will do. `name` is a size or a stage's id."""

    layout: Board
    name: str | None
    grade: Grade
    seed: int | None = None

    @classmethod
    def of(cls, name: str, grade: Grade, seed: int | None = None) -> "Order":
        if name in STAGE_IDS:
            return cls(stage_named(name).layout, name, grade, seed)
        width, height = map(int, name.removesuffix(_FALLS).split("x"))
        return cls(rectangle(width, height, name.endswith(_FALLS)), name, grade, seed)

    def dealing(self, seed: int) -> Sliced[Deal]:
        if self.name in STAGE_IDS and (stage := stage_named(self.name)).faces:
            return stage.dealing(seed)
        return dealing(self.layout, seed, self.grade)


class Plan(NamedTuple):
    terms: Terms
    order: Order
    stage: str | None = None
    day: int | None = None

    def record(self, board: Board, seed: int) -> Record:
        record = Record(self.terms, board, seed=seed, grade=self.order.grade)
        return replace(record, layout=self.order.name, stage=self.stage, day=self.day)


def course_of(record: Record) -> Course:
    if record.terms.mode == "zen" or record.terms.mode == "torrent":
        return record.terms.mode
    return "campaign" if record.stage else "classic" if record.day is None else "daily"


def zen_layouts(profile: Profile) -> list[str]:
    """The stages that are unlocked, but for the lessons."""
    unlocked = (stage for stage in STAGE_IDS if is_open(stage, profile.stages))
    return [stage for stage in unlocked if stage_named(stage).faces is None]


def plan_of(choice: Choice, profile: Profile, today: int) -> Plan | None:
    """None where there is no such table. A stage has a plan even while it is locked."""
    name, grade = choice.get("layout", CLASSIC_SIZE), choice.get("grade", FIRST_GRADE)
    match choice["course"]:
        case "campaign" if choice.get("stage") in STAGE_IDS:
            return stage_plan(choice["stage"], choice.get("relaxed", False))
        case "classic" if not choice.get("stopwatch"):
            return Plan(CLASSIC, Order.of(CLASSIC_SIZE, grade))
        case "classic" if name in SIZES:
            return Plan(Terms("stopwatch"), Order.of(name, grade))
        case "zen" if name in SIZES or name in zen_layouts(profile):
            falls = choice.get("falls", False) and name in SIZES_WITH_FALLS
            return Plan(ZEN, Order.of(name + _FALLS * falls, grade))
        case "torrent":
            return Plan(TORRENT, Order.of(*_RACE[0]))
        case "daily" if 0 <= (day := choice.get("day", today)) <= today:
            return Plan(DAILY, Order.of(CLASSIC_SIZE, "fair", seed=day), day=day)
    return None


def stage_plan(name: str, relaxed: bool) -> Plan:
    stage = stage_named(name)
    order = Order.of(name, stage.grade, (stage.seed or 0) if stage.fixed else None)
    return Plan(stage.terms.relaxed() if relaxed else stage.terms, order, stage=name)


def plan_again(record: Record) -> Plan:
    """Another game like this one, which is not of the campaign."""
    order = Order(layout_of(record.board), record.layout, record.grade or FIRST_GRADE, record.day)
    return Plan(record.terms, order, day=record.day)


def race_table(record: Record, table: int) -> tuple[str, Grade, int]:
    """The size, grade and seed of a race's table, counting from 0. All follow from its seed."""
    seed = ((record.seed or 0) + table * _TABLE_STRIDE) & LAST_SEED
    return *_RACE[min(table, len(_RACE) - 1)], seed


def link_to(name: str, grade: Grade, seed: int) -> str:
    grade_part = f"&grade={grade}" * (grade != LINK_GRADE)
    return f"zen?seed={seed}{grade_part}" + f"&layout={name}" * (name != CLASSIC_SIZE)


def plan_of_link(link: FollowLink) -> Plan | None:
    seed, name = link["seed"], (link["layout"] or CLASSIC_SIZE).lower()
    grade = next(
        (grade for grade in GRADES if grade == (link["grade"] or LINK_GRADE).lower()), None
    )
    if not (seed.isascii() and seed.isdigit() and len(seed) <= 20 and int(seed) <= LAST_SEED):
        return None
    if grade is None or name not in (*_RECTANGLES, *STAGE_IDS):
        return None
    return Plan(ZEN, Order.of(name, grade, int(seed)))
