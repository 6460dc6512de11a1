"""Choosing which of the stored saves to load, when the latest is damaged."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from four_rivers.app.protocol.commands import Load
from four_rivers.app.save.best_records import BestRecords
from four_rivers.app.save.save import FORMAT, Save
from four_rivers.app.save.save_reader import read_save, replaying_games
from four_rivers.engine.errors import NewerFormat, RecordError
from four_rivers.engine.jobs import Job
from four_rivers.player import profile_json


class Loaded(NamedTuple):
    """A save, and what went wrong in finding it.

    `place` is where it stood among the stored saves. It is None for a new save, and for one of
    which only the profile could be read.
    """

    save: Save
    place: int | None
    save_damaged: bool
    # It ends in whether a game was damaged.
    replaying: Job[bool] | None = None
    # Whether the stored save has all that would be written of the profile and beside it.
    profile_as_stored: bool = False


def load_save(load: Load) -> Loaded:
    """The latest save that can be read. Raises `NewerFormat` rather than skip a newer one."""
    damaged, texts = load["torn"], load["saves"]
    for place, stored in _candidates(texts):
        save = _new_save(load)
        before = "" if place is None else "".join(texts[place + 1 : place + 2])
        try:
            # An older save's counters may be behind those already synced, so its writer is new.
            last = read_save(save, stored, keep_writer=not damaged)
        except NewerFormat:
            raise
        except RecordError:
            damaged = True
            continue
        replaying = Job(replaying_games(save, last, partial(_parsed, before)))
        # A player at the table waits only for the game that is on it.
        while not (replaying.done or (load.get("at_table") and save.session)):
            replaying.step()
        as_stored = place == 0 and not save.unread and _is_up_to_date(stored)
        return Loaded(save, place, damaged, replaying, as_stored)
    return Loaded(_new_save(load), None, damaged)


def _is_up_to_date(stored: object) -> bool:
    """Whether no migration has run, and no game was set aside. The first release lists none."""
    if not isinstance(stored, dict) or not isinstance(profile := stored.get("profile"), dict):
        return False
    formats = stored["format"], profile["format"]
    return formats == (FORMAT.newest, profile_json.FORMAT.newest) and stored.get("unread") == []


def _new_save(load: Load) -> Save:
    return Save(load["writer"], load["today"], bests=BestRecords(load["bests"]))


def _candidates(texts: list[str]) -> Iterator[tuple[int | None, object]]:
    """Each save whole, then each one's profile alone: damaged games must not cost the profile."""
    yield from enumerate(map(_parsed, texts))
    for stored in map(_parsed, texts):
        if isinstance(stored, dict):
            yield None, {name: stored.get(name) for name in ("format", "profile")} | {"games": {}}


def _parsed(text: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None
