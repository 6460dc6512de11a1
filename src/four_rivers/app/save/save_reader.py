"""Reading a stored save. A game that cannot be read is set aside, and costs nothing else."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from four_rivers.app.save.best_records import BestRecords
from four_rivers.app.save.save import FORMAT, Save
from four_rivers.app.save.unread import UnreadGame, Why, is_long
from four_rivers.app.session.game_session import GameSession
from four_rivers.engine.errors import IllegalMove, NewerFormat, RecordError
from four_rivers.engine.formats.fields import Fields
from four_rivers.modes.registry import check_known, read_record
from four_rivers.player.ledgers import HIGHEST_NUMBER
from four_rivers.player.profile_json import read_profile
from four_rivers.player.stamps import Stamps, read_seen
from four_rivers.player.unknown import unknown_in


def read_save(
    save: Save, stored: object, keep_writer: bool, save_before: Callable[[], object]
) -> bool:
    """Fill a new save, and say whether a game was damaged. Raises `RecordError` if the rest is."""
    fields = FORMAT.fields(stored)
    if "writer" in fields and keep_writer:
        save.writer = fields.text("writer")
        save.games_begun = fields.number("games_begun", most=HIGHEST_NUMBER)
    if "profile" in fields:
        save.profile = read_profile(fields.value("profile"))
        save.unknown = unknown_in(fields.value("profile"))
    if "seen" in fields:
        save.seen = read_seen(fields)
    save.bests = BestRecords(save.bests.merits, _numbers(fields, "merits"))
    save.given_up = _numbers(fields, "given_up")

    games = dict(fields.inner("games").entries())
    last = fields.choice("last", list(games)) if "last" in fields else None
    set_aside = list(_read_games(save, fields, games))
    save.unread = set_aside + [
        UnreadGame.read(game) for game in (fields.rows("unread") if "unread" in fields else ())
    ]
    damaged = [game.slot for game in set_aside if game.why == "damaged"]
    for slot in damaged:
        _recover(save, slot, save_before())
    save.last = last if last in save.games else None
    return bool(damaged)


def _numbers(fields: Fields, name: str) -> dict[str, int]:
    return fields.numbers(name) if name in fields else {}


def _read_games(save: Save, fields: Fields, games: dict[str, object]) -> Iterator[UnreadGame]:
    """Put the games in the save, and give those that are set aside."""
    stamps, flags = (
        fields.inner(name) if name in fields else Fields({}, name) for name in ("stamps", "flags")
    )
    for slot, written in games.items():
        stamp = stamps.text(slot) if slot in stamps else None
        stamp = stamp if stamp and Stamps(save.seen).has_seen(stamp) else None
        if is_long(written):
            yield UnreadGame(slot, written, "long", stamp)
            continue
        try:
            session = save.games[slot] = _replayed(written)
        except (RecordError, IllegalMove) as error:
            why: Why = "newer" if isinstance(error, NewerFormat) else "damaged"
            yield UnreadGame(slot, written, why, stamp)
            continue
        session.stamp = stamp
        session.flags = set(flags.texts(slot) if slot in flags else ())


def _replayed(written: object) -> GameSession:
    check_known(written)
    return GameSession(read_record(written))


def _recover(save: Save, slot: str, before: object) -> None:
    """Take the slot's game from the save before, unless it has been finished since."""
    with suppress(RecordError, IllegalMove):
        session = _replayed(Fields(before, "the save before").inner("games").value(slot))
        if not save.profile.finished(session.id):
            save.mark_restored(session)
            save.games[slot] = session
