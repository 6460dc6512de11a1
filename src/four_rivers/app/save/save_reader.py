"""Reading a stored save. A game that cannot be read is set aside, and costs nothing else."""

from collections.abc import Callable
from contextlib import suppress

from four_rivers.app.save.best_records import BestRecords
from four_rivers.app.save.save import FORMAT, Save
from four_rivers.app.save.unread import QueuedGame, UnreadGame, Why, is_long
from four_rivers.app.session.game_session import GameSession
from four_rivers.engine.errors import IllegalMove, NewerFormat, RecordError
from four_rivers.engine.formats.fields import Fields
from four_rivers.engine.jobs import Sliced
from four_rivers.modes.registry import check_known, reading_record
from four_rivers.player.ledgers import HIGHEST_NUMBER
from four_rivers.player.profile_json import read_profile
from four_rivers.player.stamps import Stamps, read_seen
from four_rivers.player.unknown import unknown_in


def read_save(save: Save, stored: object, keep_writer: bool) -> str | None:
    """Fill a new save, with its games queued, and give the last slot. Raises `RecordError`."""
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
    _queue_games(save, fields, games)
    save.unread += map(UnreadGame.read, fields.rows("unread") if "unread" in fields else ())
    return fields.choice("last", list(games)) if "last" in fields else None


def _numbers(fields: Fields, name: str) -> dict[str, int]:
    return fields.numbers(name) if name in fields else {}


def _queue_games(save: Save, fields: Fields, games: dict[str, object]) -> None:
    stamps, flags = (
        fields.inner(name) if name in fields else Fields({}, name) for name in ("stamps", "flags")
    )
    for slot, written in games.items():
        stamp = stamps.text(slot) if slot in stamps else None
        stamp = stamp if stamp and Stamps(save.seen).has_seen(stamp) else None
        if is_long(written):
            save.unread.append(UnreadGame(slot, written, "long", stamp))
        else:
            marks = set(flags.texts(slot) if slot in flags else ())
            save.queued[slot] = QueuedGame(written, stamp, marks)


def replaying_games(
    save: Save, last: str | None, save_before: Callable[[], object]
) -> Sliced[bool]:
    """Replay the queued games, and say whether one was damaged.

    The `last` comes first, and can be played while the others are replayed.
    """
    sessions, set_aside = {}, []
    for slot, game in sorted(save.queued.items(), key=lambda entry: entry[0] != last):
        try:
            session = sessions[slot] = yield from _replaying(game.record)
        except (RecordError, IllegalMove) as error:
            why: Why = "newer" if isinstance(error, NewerFormat) else "damaged"
            set_aside.append(UnreadGame(slot, game.record, why, game.stamp))
            continue
        session.stamp, session.flags = game.stamp, game.flags
        if slot == last:
            save.games[slot], save.last = session, slot
            yield
    damaged = [game.slot for game in set_aside if game.why == "damaged"]
    recovered = yield from _recovering(save, damaged, save_before)

    save.games = {slot: sessions[slot] for slot in save.queued if slot in sessions} | recovered
    save.queued, save.unread = {}, set_aside + save.unread
    save.last = last if last in save.games else None
    return bool(damaged)


def _replaying(written: object) -> Sliced[GameSession]:
    check_known(written)
    return (yield from GameSession.replaying((yield from reading_record(written))))


def _recovering(
    save: Save, slots: list[str], save_before: Callable[[], object]
) -> Sliced[dict[str, GameSession]]:
    """Each slot's game from the save before, unless it has been finished since."""
    recovered = {}
    for slot in slots:
        with suppress(RecordError, IllegalMove):
            games = Fields(save_before(), "the save before").inner("games")
            session = yield from _replaying(games.value(slot))
            if not save.profile.finished(session.id):
                save.mark_restored(session)
                recovered[slot] = session
    return recovered
