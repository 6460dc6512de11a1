"""Games that come from another device or from a file, and where they go in the save."""

from collections.abc import Sequence
from typing import NamedTuple

from four_rivers.app.attempt import RESTORED, Attempt
from four_rivers.app.choices import course_of
from four_rivers.app.save import Save
from four_rivers.app.slots import free_beside, home_of, is_detour
from four_rivers.app.unread import check_known
from four_rivers.engine.record import reading_record
from four_rivers.engine.slices import Sliced
from four_rivers.player.games import extends


class Arrival(NamedTuple):
    slot: str
    attempt: Attempt


def unpacking(slot: str, written: object) -> Sliced[Arrival]:
    """Raises `RecordError` or `IllegalMove`."""
    check_known(written)
    record = yield from reading_record(written)
    attempt = yield from Attempt.replaying(record)
    # A slot's name is believed only where the record cannot tell.
    detour = is_detour(slot) and record.terms.mode == "zen"
    return Arrival(home_of(slot) if detour else course_of(record), attempt)


def take_in(save: Save, arrivals: Sequence[Arrival], gone: Sequence[str], stay: bool) -> None:
    """Add the arrivals, the latest last, and drop the slots that are `gone` on another device.

    The save then turns to the latest arrival, unless the player is to `stay` at the table.
    """
    on_table = save.attempt
    for slot, attempt in list(save.games.items()):
        revived = RESTORED in attempt.flags and save.was_given_up(attempt)
        # A game that ended here stays, for its Log.
        if not attempt.ended and (slot in gone or revived or save.profile.settled(attempt.record)):
            save.take_out(slot)
            if not any(game.attempt.id == attempt.id for game in arrivals):
                save.note_given_up(attempt)
    came = [game.attempt for game in arrivals if _place(save, game, on_table if stay else None)]
    save.fill_free_slots()

    slots = {attempt: slot for slot, attempt in save.games.items()}
    # Of two games in one slot, the device's own stays in front.
    wanted = [game for game in came if game in slots and home_of(slots[game]) != save.last]
    if stay and on_table:
        wanted = []
    if on_table and not save.last and not wanted:
        wanted = [game for game in slots if game.id == on_table.id]
    if wanted:
        save.turn_to(slots[wanted[-1]])


def _place(save: Save, arrival: Arrival, on_table: Attempt | None) -> bool:
    home, attempt = arrival
    if not attempt.at_stake or save.profile.settled(attempt.record):
        return False
    # A copy that outlives another is stamped anew, or two devices could each drop their own.
    for held in save.games.values():
        if extends(held.record, attempt.record):
            held.stamp = None if attempt.stamp else held.stamp
            return False
    for slot, held in list(save.games.items()):
        if extends(attempt.record, held.record):
            save.take_out(slot)
            attempt.stamp = None
    if home in save.games and not save.games[home].at_stake and save.games[home] is not on_table:
        save.give_up(home)
    save.games[free_beside(home, save.games) if home in save.games else home] = attempt
    return True
