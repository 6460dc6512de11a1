"""Games that come from another device or from a file, and where they go in the save."""

from collections.abc import Sequence
from typing import NamedTuple

from four_rivers.app.attempt import Attempt
from four_rivers.app.choices import course_of
from four_rivers.app.save import Save
from four_rivers.app.slots import free_beside, home_of, is_detour
from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.errors import NewerFormat
from four_rivers.engine.record import read_record, replaying
from four_rivers.engine.slices import Sliced
from four_rivers.player.games import extends


class Arrival(NamedTuple):
    slot: str
    attempt: Attempt


def unpacking(slot: str, written: object) -> Sliced[Arrival]:
    """Raises `RecordError` or `IllegalMove`."""
    record, games = read_record(written), []
    if record.stage not in (None, *STAGE_IDS):
        raise NewerFormat(f"the {slot} game is of a stage that this version does not have")
    for game in replaying(record):
        games.append(game)
        yield
    # A slot's name is believed only where the record cannot tell.
    detour = is_detour(slot) and record.terms.mode == "zen"
    return Arrival(home_of(slot) if detour else course_of(record), Attempt(record, games))


def take_in(save: Save, arrivals: Sequence[Arrival], gone: Sequence[str], stay: bool) -> None:
    """The latest arrival comes last. `gone` are the slots whose games were dealt with elsewhere.

    The save turns to the latest arrival, unless the player is to `stay` with the game on the table.
    """
    on_table = save.attempt
    for slot in gone:
        save.take_out(slot)
    for slot, attempt in list(save.games.items()):
        if not attempt.ended and save.profile.settled(attempt.record):
            save.take_out(slot)
    came = [game.attempt for game in arrivals if _place(save, game, on_table if stay else None)]
    slots = {attempt: slot for slot, attempt in save.games.items()}
    wanted = [attempt for attempt in came if attempt in slots]
    if stay and on_table:
        wanted = [] if save.last else [game for game in wanted if game.id == on_table.id]
    if wanted:
        save.turn_to(slots[wanted[-1]])


def _place(save: Save, arrival: Arrival, on_table: Attempt | None) -> bool:
    home, attempt = arrival
    if not attempt.at_stake or save.profile.settled(attempt.record):
        return False
    # A copy that outlives another is stamped anew, or two devices could each drop their own.
    for held in save.games.values():
        if extends(held.record, attempt.record):
            held.stamp = None
            return False
    for slot, held in list(save.games.items()):
        if extends(attempt.record, held.record):
            save.take_out(slot)
            attempt.stamp = None
    if home in save.games and not save.games[home].at_stake and save.games[home] is not on_table:
        save.give_up(home)
    save.games[free_beside(home, save.games) if home in save.games else home] = attempt
    return True
