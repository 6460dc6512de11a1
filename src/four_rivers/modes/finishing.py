"""What a finished game adds to the profile."""

from four_rivers.engine.formats.fields import storable
from four_rivers.engine.formats.record import Record
from four_rivers.engine.game import medals
from four_rivers.engine.game.game import Game
from four_rivers.modes.rankings import ranking_of, times_of
from four_rivers.player import coins
from four_rivers.player.ledgers import Counts, Ledger, origin_of
from four_rivers.player.profile import Profile, StageBest
from four_rivers.player.results import ENDINGS, Entry, Result
from four_rivers.player.runs import Runs


def finishing(profile: Profile, writer: str, record: Record, game: Game, today: int) -> Profile:
    """A game counts once. One played on from a review is practice, and does not count."""
    if not record.id or profile.settled(record) or record.source == "reviewed":
        return profile
    won, tally, earned = game.state == "won", game.position.tally, medals.earned(game)
    score = storable(game.score)
    given_up = profile.finished(record.id)
    ended = won or (game.racing and game.over)
    if given_up and not ended:
        return profile
    cleared = record.stage if won else None
    had = profile.medals_on(cleared) if cleared else earned
    stage_coins = coins.NEW_MEDAL * max(0, earned - had) + coins.FIRST_CLEAR * (earned > had == 0)
    counts = Counts(1, int(won), tally.pairs, game.ms, 0 if stage_coins else _small_pay(game))

    result = Result(
        turn=storable(1 + max((result.turn for result in profile.results), default=0)),
        id=record.id,
        day=today,
        mode=record.rules.mode,
        stage=record.stage or "",
        ending=next((ending for ending in ENDINGS if ending == game.state), "left"),
        expiries=game.expiries,
        pairs=tally.pairs,
        ms=game.ms,
        score=score,
        medals=earned,
        new_medals=max(0, earned - had),
        coins=stage_coins + counts.earned,
    )
    entry = Entry(record.id, today, tally.pairs, game.ms, score)
    lists = filter(None, (ranking_of(record, game), times_of(record, game)))
    origin, number = origin_of(record.id)
    # A game that is left may yet be played to its end elsewhere. Under its id, that replaces this.
    own = origin == writer and not given_up and ended
    ledger = profile.ledgers.get(writer, Ledger())
    day = Runs.of(record.day) if won and record.day is not None else Runs()
    return profile.noting_races().merged(
        Profile(
            races={origin or record.id: Runs.of(number)} if game.racing else {},
            stages={cleared: StageBest(earned, score, game.ms)} if cleared else {},
            ledgers={writer: ledger.counting(number, counts)} if own else {},
            adopted={} if own else {record.id: counts},
            results=(result,),
            bests=dict.fromkeys(lists, (entry,)),
            max_combo=tally.max_combo,
            days_cleared=day,
            days_kept=day if record.day in (today, record.begun_on) else Runs(),
        )
    )


def _small_pay(game: Game) -> int:
    pairs = game.position.tally.pairs
    if game.racing:
        # Nobody wins a race, so it pays for what was cleared before the flood.
        return pairs // coins.PAIRS_A_COIN if game.over else 0
    helped = game.rules.mode == "zen" and any(game.spent)
    return coins.for_another_win(pairs) if game.state == "won" and not helped else 0
