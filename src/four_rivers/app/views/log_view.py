"""The Navigator's Log: a finished game's points, medals and reward."""

from four_rivers.app.protocol.games import Best, LogView, Reward
from four_rivers.app.save.save import Save
from four_rivers.app.session import costs
from four_rivers.app.session.game_session import GameSession
from four_rivers.app.views import stage_view
from four_rivers.campaign.catalogue import stage_named
from four_rivers.campaign.rivers import STAGE_IDS, needed_for, place_of
from four_rivers.engine.game import medals
from four_rivers.modes.rankings import CLASSIC, ranking_of, times_of
from four_rivers.player import unlocks
from four_rivers.player.results import Result


def log(save: Save, session: GameSession) -> LogView:
    game = session.game
    tally, points, earned = game.position.tally, game.settlement, medals.earned(game)
    next_medal = earned + 1 if game.rules.rated and earned < 3 else None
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
        "bonus_forfeited": game.buy_backs > 0,
        "forfeited": costs.forfeited(session),
        "next_medal": stage_view.goal(game.rules, next_medal) if next_medal else None,
        "lacked": medals.lacks(game, next_medal) if next_medal else [],
        "reward": _reward(save, session),
    }


def _best(save: Save, session: GameSession, result: Result) -> Best | None:
    """The game's place on a list, if the player can go and see it there."""
    profile, record, game = save.profile, session.record, session.game
    times, ranking = times_of(record, game), ranking_of(record, game)
    ids = [entry.id for entry in profile.bests.get(times or ranking or "", ())]
    if session.id not in ids:
        return None
    place = ids.index(session.id) + 1
    if times or game.racing:
        return {"among": "times" if times else "races", "place": place}
    # Of the other lists only the first place is shown.
    if place > 1:
        return None
    if ranking == CLASSIC:
        return {"among": "classic_ranking", "place": 1}
    # A stage's best may be an unranked clear, and a first result is a best of nothing.
    stage = profile.stages.get(record.stage or "")
    if stage and not result.first_clear and game.score >= stage.score:
        return {"among": "stage", "place": 1}
    return None


def _reward(save: Save, session: GameSession) -> Reward | None:
    profile, record = save.profile, session.record
    result = next((result for result in profile.results if result.id == session.id), None)
    if result is None:
        return None
    first = stage_named(record.stage) if record.stage and result.first_clear else None
    artifact = first.artifact if first else None
    completed = first and artifact and unlocks.has_set(profile, first.river)
    unlocked = [stage for stage in STAGE_IDS if record.stage and needed_for(stage) == record.stage]
    opened = (river for river, number in map(place_of, unlocked) if number == 1)
    keeps_run = record.day is not None and record.day in (result.day, record.begun_on)
    return {
        "coins": result.coins,
        "artifact": artifact,
        "style": unlocks.STYLE_OF[first.river] if first and completed else None,
        "river_opened": next(opened, None) if first else None,
        "best": _best(save, session, result),
        "run_of_days": profile.run_of_days(save.today) if keeps_run else None,
        "next_stage": unlocked[0] if unlocked else None,
    }
