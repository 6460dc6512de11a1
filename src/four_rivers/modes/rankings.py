"""Which lists of bests a finished game belongs on."""

from binascii import crc32

from four_rivers.engine.board.board import Board
from four_rivers.engine.board.layouts import drawing_of, layout_of
from four_rivers.engine.dealer.deals import Grade
from four_rivers.engine.formats.fields import storable
from four_rivers.engine.formats.record import Record
from four_rivers.engine.game.game import Game
from four_rivers.engine.game.rules import Rules
from four_rivers.player.results import TIMES, TORRENT

CLASSIC = "classic"
_DAILY = "daily-"
# More than any score, and than any game's milliseconds, so that a second figure breaks ties.
_PLACE = 10**8


def _ranked(record: Record, game: Game) -> bool:
    raced = game.over and game.position.tally.pairs > 0
    complete = raced if game.racing else game.state == "won"
    return complete and record.source == "dealt" and not game.buy_backs and not any(game.bought)


def ranking_of(record: Record, game: Game) -> str | None:
    """The ranking, for which the best game's whole record is kept."""
    if not _ranked(record, game) or record.rules.mode not in ("timed", "torrent"):
        return None
    if game.racing:
        return TORRENT
    if record.day is not None:
        return daily_ranking(record.day)
    if record.stage:
        return stage_ranking(record.stage, record.rules, layout_of(record.board), record.grade)
    return CLASSIC if record.grade == "fair" else None


def stage_ranking(stage: str, rules: Rules, layout: Board, grade: Grade | None) -> str:
    """It names the stage's edition too, so a change that could move a score starts a new one."""
    facts = rules.seconds, *rules.rack, grade, layout.falls, *drawing_of(layout)
    return f"{stage}@{crc32(' '.join(map(str, facts)).encode()):08x}"


def daily_ranking(day: int) -> str:
    return f"{_DAILY}{day}"


def is_open_on(ranking: str, today: int) -> bool:
    """Whether it takes entries. A Daily River's does so only within a day of its date."""
    days = (today - 1, today, today + 1)
    return not ranking.startswith(_DAILY) or ranking in map(daily_ranking, days)


def merit_of(ranking: str, pairs: int, score: int, ms: int) -> int:
    """A higher one stands higher."""
    merit = pairs * _PLACE + score if ranking == TORRENT else score * _PLACE - ms
    return storable(max(0, merit))


def times_list(mode: str, layout: str, grade: str) -> str:
    return f"{TIMES}{mode}/{layout}/{grade}"


def times_of(record: Record, game: Game) -> str | None:
    """The Classic Table's list of tool-free times."""
    classic = (
        record.rules.mode in ("timed", "stopwatch") and not record.stage and record.day is None
    )
    if classic and record.layout and record.grade and _ranked(record, game) and not any(game.spent):
        return times_list(record.rules.mode, record.layout, record.grade)
    return None
