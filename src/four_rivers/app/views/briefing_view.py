"""The scroll that comes before a game."""

from four_rivers.app.dealing import choices
from four_rivers.app.protocol.commands import Choice
from four_rivers.app.protocol.screens import (
    BestView,
    Briefing,
    Calendar,
    Day,
    NoSuchTable,
    Obstacle,
    Options,
    Outline,
    StageBrief,
)
from four_rivers.app.views import stage_view
from four_rivers.campaign.catalogue import stage_named
from four_rivers.campaign.rivers import is_open, needed_for
from four_rivers.engine.board.board import Board
from four_rivers.engine.board.layouts import drawing_of
from four_rivers.engine.dealer.deals import GRADES
from four_rivers.engine.game.rules import TOOLS
from four_rivers.modes.plan import CLASSIC_SIZE, SIZES, SIZES_WITH_FALLS, Plan
from four_rivers.modes.rankings import CLASSIC, daily_ranking, is_open_on, times_list
from four_rivers.player.profile import Profile
from four_rivers.player.results import TORRENT, Entry

DAYS_SHOWN = 28
# Day 4 was a Monday.
_A_MONDAY = 4


def briefing(choice: Choice, profile: Profile, today: int) -> Briefing | NoSuchTable:
    if (plan := choices.plan_of(choice, profile, today)) is None:
        return {"screen": "no_such_table"}
    rules, zen = plan.rules, plan.rules.mode == "zen"
    return {
        "screen": "briefing",
        "choice": choice,
        "mode": rules.mode,
        "fixed": plan.spec.seed is not None,
        "outline": _outline(plan.spec.layout),
        "limit_ms": rules.limit_ms,
        "spare_moves": rules.spare_moves,
        "medals": [stage_view.goal(rules, medal) for medal in (1, 2, 3) if rules.rated],
        "rack": [
            {"tool": tool, "left": None if zen else rules.rack.of(tool), "usable": True}
            for tool in TOOLS
            if zen or rules.rack.of(tool)
        ],
        "bests": list(map(best, profile.bests.get(_list_of(choice, plan), ()))),
        "ranking": _ranking(plan, profile, today),
        "stage": _stage(plan.stage, profile) if plan.stage else None,
        "calendar": None if plan.day is None else _calendar(choice, plan.day, today, profile),
        "options": _options(choice, plan, profile),
    }


def best(entry: Entry) -> BestView:
    return {"day": entry.day, "pairs": entry.pairs, "ms": entry.ms, "score": entry.score}


def _list_of(choice: Choice, plan: Plan) -> str:
    if choice["course"] == "classic":
        return times_list(plan.rules.mode, plan.spec.name or "", plan.spec.grade)
    if plan.day is not None:
        return daily_ranking(plan.day)
    return TORRENT if choice["course"] == "torrent" else ""


def _ranking(plan: Plan, profile: Profile, today: int) -> str | None:
    """The ranking that this game can enter, or that the day's first attempt has entered."""
    if plan.rules.mode != "timed":
        return TORRENT if plan.rules.mode == "torrent" else None
    if plan.stage:
        return plan.stage
    if plan.day is not None:
        ranking = daily_ranking(plan.day)
        counts = plan.day not in profile.days_begun or ranking in profile.bests
        return ranking if counts and is_open_on(ranking, today) else None
    return CLASSIC if plan.spec.grade == "fair" else None


def _outline(layout: Board) -> Outline:
    marks = {piece.mark for piece in layout.pieces.values()}
    present: dict[Obstacle, bool] = {
        "rocks": "rock" in marks,
        "falls": layout.falls,
        "locks": "lock" in marks,
        "ice": "ice" in marks,
    }
    obstacles = [obstacle for obstacle, here in present.items() if here]
    return {"rows": drawing_of(layout), "tiles": len(layout.tiles()), "obstacles": obstacles}


def _stage(name: str, profile: Profile) -> StageBrief:
    stage = stage_named(name)
    return {
        **stage_view.name(name),
        "story": stage.story,
        "tip": stage.tip,
        "landmark": stage_view.landmark(name),
        "needs": None if is_open(name, profile.stages) else stage_view.name_of(needed_for(name)),
        "can_relax": stage.rules.rated,
        "medals": profile.medals_on(name),
        "score": profile.stages[name].score if name in profile.stages else None,
    }


def _calendar(choice: Choice, chosen: int, today: int, profile: Profile) -> Calendar:
    def marked(day: int) -> Day:
        if day in profile.days_cleared:
            return {"day": day, "mark": "kept" if day in profile.days_kept else "cleared"}
        return {"day": day, "mark": "open" if day <= today else "future"}

    sunday = today + 6 - (today - _A_MONDAY) % 7
    shown = min(max(choice.get("shown_day", chosen), 0), today)
    last = sunday - (sunday - shown) // DAYS_SHOWN * DAYS_SHOWN
    return {
        "days": list(map(marked, range(last - DAYS_SHOWN + 1, last + 1))),
        "today": today,
        "chosen": chosen,
        "first_try": chosen not in profile.days_begun,
        "keeps_run": chosen == today and chosen not in profile.days_kept,
    }


def _options(choice: Choice, plan: Plan, profile: Profile) -> Options | None:
    if choice["course"] not in ("classic", "zen"):
        return None
    zen, timed = choice["course"] == "zen", plan.rules.mode == "timed"
    layout = CLASSIC_SIZE if timed else choice.get("layout", CLASSIC_SIZE)
    return {
        "sizes": [] if timed else list(SIZES),
        "stages": list(map(stage_view.name, choices.zen_layouts(profile))) if zen else [],
        "grades": list(GRADES),
        "can_fall": zen and layout in SIZES_WITH_FALLS,
        "layout": layout,
        "grade": plan.spec.grade,
    }
