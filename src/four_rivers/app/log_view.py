"""The Navigator's Log: a finished game's points, medals and reward."""

from four_rivers.app import stage_view
from four_rivers.app.attempt import Attempt
from four_rivers.app.protocol.games import LogView, Reward
from four_rivers.app.save import Save
from four_rivers.campaign.catalogue import stage_named
from four_rivers.campaign.rivers import STAGE_IDS, needed_for, place_of
from four_rivers.engine import medals
from four_rivers.player import unlocks
from four_rivers.player.rankings import ranking_of, times_of


def log(save: Save, attempt: Attempt) -> LogView:
    game = attempt.game
    tally, points, earned = game.position.tally, game.settlement, medals.earned(game)
    next_medal = earned + 1 if game.terms.rated and earned < 3 else None
    return {
        "pairs": tally.pairs,
        "pair_points": points.pairs,
        "direct_paths": tally.direct_paths,
        "path_points": points.paths,
        "streak_points": points.streaks,
        "max_combo": tally.max_combo,
        "max_combo_points": points.max_combo,
        "seconds_left": game.seconds_left,
        "time_points": points.time,
        "next_medal": stage_view.goal(game.terms, next_medal) if next_medal else None,
        "lacked": medals.lacks(game, next_medal) if next_medal else [],
        "reward": _reward(save, attempt),
    }


def _reward(save: Save, attempt: Attempt) -> Reward | None:
    profile, record, game = save.profile, attempt.record, attempt.game
    result = next((result for result in profile.results if result.id == attempt.id), None)
    if result is None:
        return None
    first = stage_named(record.stage) if record.stage and result.first_clear else None
    artifact = first.artifact if first else None
    completed = first and artifact and unlocks.has_set(profile, first.river)
    unlocked = [stage for stage in STAGE_IDS if record.stage and needed_for(stage) == record.stage]
    opened = (river for river, number in map(place_of, unlocked) if number == 1)
    listed = profile.bests.get(times_of(record, game) or ranking_of(record, game) or "", ())
    # A stage's best may be an unranked clear, and a first or only result is a best of nothing.
    best = profile.stages.get(record.stage or "")
    beaten = best is not None and game.score < best.score
    ids = [] if first or beaten or record.day is not None else [entry.id for entry in listed]
    return {
        "coins": result.coins,
        "artifact": artifact,
        "style": unlocks.STYLE_OF[first.river] if first and completed else None,
        "river_opened": next(opened, None) if first else None,
        "place": ids.index(attempt.id) + 1 if attempt.id in ids else None,
        "run_of_days": profile.run_of_days(save.today) if record.day == result.day else None,
        "next_stage": unlocked[0] if unlocked else None,
    }
