"""The profile as the page sees it: at home, on the map, in the collection, shop and statistics."""

from collections.abc import Callable

from four_rivers.app.protocol.replies import Summary
from four_rivers.app.protocol.screens import (
    ArtifactSet,
    Collection,
    MapView,
    RiverView,
    ScreenView,
    Shop,
    ShopItem,
    Statistics,
)
from four_rivers.app.save.save import Save
from four_rivers.app.views import stage_view
from four_rivers.app.views.briefing_view import best
from four_rivers.campaign.rivers import RIVERS, STAGE_IDS, River, ids_on, is_open, needed_for
from four_rivers.engine.dealer.deals import GRADES
from four_rivers.modes.finishing import finishing
from four_rivers.modes.plan import SIZES
from four_rivers.modes.rankings import times_list
from four_rivers.player import coins, unlocks
from four_rivers.player.profile import Profile
from four_rivers.player.results import TORRENT, Result

# A smaller table says little of a player's pace.
FEWEST_PAIRS_FOR_A_PACE = 12


def summary(profile: Profile, today: int) -> Summary:
    return {
        "coins": coins.balance(profile),
        "cleared": len(profile.stages),
        "medals": profile.medals,
        "next_stage": stage_view.name_of(unlocks.next_stage(profile)),
        "tale": unlocks.tale_due(profile),
        "grand_master": unlocks.is_grand_master(profile),
        "run_of_days": profile.run_of_days(today),
        "cleared_today": today in profile.days_cleared,
    }


def _map(profile: Profile) -> MapView:
    return {"screen": "map", "rivers": [_river(profile, river) for river in RIVERS]}


def _river(profile: Profile, river: River) -> RiverView:
    stages = ids_on(river)
    gate = None if is_open(stages[0], profile.stages) else needed_for(stages[0])
    return {
        "river": river,
        "gate": stage_view.name_of(gate),
        "cleared": sum(stage in profile.stages for stage in stages),
        "medals": sum(map(profile.medals_on, stages)),
        "nodes": [
            {
                **stage_view.name(stage),
                "landmark": stage_view.landmark(stage),
                "open": is_open(stage, profile.stages),
                "medals": profile.medals_on(stage),
            }
            for stage in stages
        ],
        "tales": [tale for tale in unlocks.tales_of(river) if tale in profile.seen],
    }


def _collection(profile: Profile) -> Collection:
    return {"screen": "collection", "sets": [_artifact_set(profile, river) for river in RIVERS]}


def _artifact_set(profile: Profile, river: River) -> ArtifactSet:
    return {
        "river": river,
        "finds": [
            {
                "artifact": vault.artifact or "",
                "vault": stage_view.name(vault.id),
                "found": vault.id in profile.stages,
            }
            for vault in unlocks.vaults(river)
        ],
        "style": unlocks.STYLE_OF[river],
        "complete": unlocks.has_set(profile, river),
    }


def _shop(profile: Profile) -> Shop:
    def ware(name: str) -> ShopItem:
        price = coins.WARE_PRICES.get(name)
        river = next((river for river in RIVERS if unlocks.STYLE_OF[river] == name), None)
        owned = unlocks.has_set(profile, river) if river else not price or name in profile.bought
        return {"id": name, "owned": owned, "price": price, "river": river}

    styles = (*unlocks.FREE_STYLES, *unlocks.STYLE_OF.values(), *coins.STYLE_PRICES)
    lacquers = (unlocks.FREE_LACQUER, *coins.LACQUER_PRICES)
    return {
        "screen": "shop",
        "styles": list(map(ware, styles)),
        "lacquers": list(map(ware, lacquers)),
    }


def _statistics(save: Save) -> Statistics:
    profile = save.profile
    # A lost game can still be bought back, so the profile has yet to count it.
    for session in save.games.values():
        if session.game.outcome == "lost":
            profile = finishing(profile, save.writer, session.record, session.game, save.today)
    totals, races_run = profile.totals, profile.races_run
    races = [race for race in profile.bests.get(TORRENT, ()) if race.pairs]
    scores = [(profile.stages[name].score, name) for name in STAGE_IDS if name in profile.stages]
    vaults = [vault for river in RIVERS for vault in unlocks.vaults(river)]
    return {
        "screen": "statistics",
        "played": max(totals.won, totals.played - races_run),
        "won": totals.won,
        "races": races_run,
        "pairs": totals.pairs,
        "ms": totals.ms,
        "stages": (len(scores), len(STAGE_IDS)),
        "medals": (profile.medals, 3 * len(STAGE_IDS)),
        "artifacts": (sum(vault.id in profile.stages for vault in vaults), len(vaults)),
        "max_combo": profile.max_combo,
        "longest_run": profile.days_kept.longest,
        "best_stage": (stage_view.name(max(scores)[1]), max(scores)[0]) if scores else None,
        "best_race": best(races[0]) if races else None,
        "best_times": [
            {"stopwatch": mode == "stopwatch", "layout": size, "grade": grade, "ms": times[0].ms}
            for mode in ("timed", "stopwatch")
            for size in SIZES
            for grade in GRADES
            if (times := profile.bests.get(times_list(mode, size, grade)))
        ],
        "medal_line": _medal_line(profile),
        "pace_line": [
            result.ms // result.pairs for result in profile.results[::-1] if _paced(result)
        ],
    }


def _medal_line(profile: Profile) -> list[int]:
    line, medals = [], profile.medals
    for result in profile.results:
        line.append(medals)
        # Two devices may each have won the same medal.
        medals = max(0, medals - result.new_medals)
    return line[::-1]


def _paced(result: Result) -> bool:
    """Whether a game was played for speed, and to its end."""
    ending = {"timed": "won", "stopwatch": "won", "torrent": "expired"}.get(result.mode)
    return result.ending == ending and result.pairs >= FEWEST_PAIRS_FOR_A_PACE


SCREENS: dict[str, Callable[[Save], ScreenView]] = {
    "map": lambda save: _map(save.profile),
    "collection": lambda save: _collection(save.profile),
    "shop": lambda save: _shop(save.profile),
    "statistics": _statistics,
}
