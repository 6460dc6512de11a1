"""Games that come from another device or from a file, and where they go in the save."""

from collections.abc import Sequence
from typing import NamedTuple

from four_rivers.app.dealing.choices import course_of
from four_rivers.app.save.save import Save
from four_rivers.app.save.slots import free_beside, home_of, is_detour
from four_rivers.app.save.unread import check_known
from four_rivers.app.session.game_session import RESTORED, GameSession
from four_rivers.engine.formats.record import reading_record
from four_rivers.engine.jobs import Sliced
from four_rivers.player.stamps import extends


class IncomingGame(NamedTuple):
    slot: str
    session: GameSession


def unpacking(slot: str, written: object) -> Sliced[IncomingGame]:
    """Raises `RecordError` or `IllegalMove`."""
    check_known(written)
    record = yield from reading_record(written)
    session = yield from GameSession.replaying(record)
    # A slot's name is believed only where the record cannot tell.
    detour = is_detour(slot) and record.rules.mode == "zen"
    return IncomingGame(home_of(slot) if detour else course_of(record), session)


def merge_games(
    save: Save, incoming: Sequence[IncomingGame], gone: Sequence[str], stay: bool
) -> None:
    """Add the arrivals, the latest last, and drop the slots that are `gone` on another device.

    The save then turns to the latest arrival, unless the player is to `stay` at the table.
    """
    on_table = save.session
    for slot, session in list(save.games.items()):
        revived = RESTORED in session.flags and save.was_given_up(session)
        # A game that ended here stays, for its Log.
        if not session.ended and (slot in gone or revived or save.profile.settled(session.record)):
            save.take_out(slot)
            if not any(game.session.id == session.id for game in incoming):
                save.note_given_up(session)
    came = [game.session for game in incoming if _place(save, game, on_table if stay else None)]
    save.fill_free_slots()

    slots = {session: slot for slot, session in save.games.items()}
    # Of two games in one slot, the device's own stays in front.
    wanted = [game for game in came if game in slots and home_of(slots[game]) != save.last]
    if stay and on_table:
        wanted = []
    if on_table and not save.last and not wanted:
        wanted = [game for game in slots if game.id == on_table.id]
    if wanted:
        save.turn_to(slots[wanted[-1]])


def _place(save: Save, incoming_game: IncomingGame, on_table: GameSession | None) -> bool:
    home, session = incoming_game
    if not session.at_stake or save.profile.settled(session.record):
        return False
    # A copy that outlives another is stamped anew, or two devices could each drop their own.
    for held in save.games.values():
        if extends(held.record, session.record):
            held.stamp = None if session.stamp else held.stamp
            return False
    for slot, held in list(save.games.items()):
        if extends(session.record, held.record):
            save.take_out(slot)
            session.stamp = None
    if home in save.games and not save.games[home].at_stake and save.games[home] is not on_table:
        save.give_up(home)
    save.games[free_beside(home, save.games) if home in save.games else home] = session
    return True
