"""From what the player chooses to the game that is to be dealt."""

from four_rivers.app.protocol.commands import Choice, Course, FollowLink
from four_rivers.campaign.catalogue import stage_named
from four_rivers.campaign.rivers import STAGE_IDS, is_open
from four_rivers.engine.board.layouts import layout_of
from four_rivers.engine.dealer.deals import GRADES, Grade
from four_rivers.engine.formats.record import Record
from four_rivers.engine.game.rules import Rules
from four_rivers.engine.rng import LAST_SEED
from four_rivers.modes.plan import (
    CLASSIC_SIZE,
    FALLS,
    RECTANGLES,
    SIZES,
    SIZES_WITH_FALLS,
    ZEN,
    DealSpec,
    Plan,
    classic_plan,
    daily_plan,
    race_plan,
    stage_plan,
)
from four_rivers.player.profile import Profile

FIRST_GRADE: Grade = "fair"
LINK_GRADE: Grade = "standard"


def course_of(record: Record) -> Course:
    if record.rules.mode == "zen" or record.rules.mode == "torrent":
        return record.rules.mode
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
            return classic_plan(grade)
        case "classic" if name in SIZES:
            return Plan(Rules("stopwatch"), DealSpec.of(name, grade))
        case "zen" if name in SIZES or name in zen_layouts(profile):
            falls = choice.get("falls", False) and name in SIZES_WITH_FALLS
            return Plan(ZEN, DealSpec.of(name + FALLS * falls, grade))
        case "torrent":
            return race_plan()
        case "daily" if 0 <= (day := choice.get("day", today)) <= today:
            return daily_plan(day)
    return None


def plan_again(record: Record) -> Plan:
    """Another game like this one, which is not of the campaign."""
    spec = DealSpec(layout_of(record.board), record.layout, record.grade or FIRST_GRADE, record.day)
    return Plan(record.rules, spec, day=record.day)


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
    if grade is None or name not in (*RECTANGLES, *STAGE_IDS):
        return None
    return Plan(ZEN, DealSpec.of(name, grade, int(seed)))
