"""Guarding games against pages of the first release, which stay in use.

Such a page passes over a game that it cannot read, and then reports it as given up. So a sync that
does not say `keeps_unknown` may drop only the games that the first release can read.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping

from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.errors import IllegalMove, RecordError
from four_rivers.engine.formats.record import replay
from four_rivers.modes.registry import read_record

# The page reports such a game in every sync, and one replay of it is enough.
_unreadable: set[bytes] = set()
_MOST_REMEMBERED = 10_000


def droppable(games: Mapping[str, str], sent: Iterable[str]) -> frozenset[str]:
    """The stamps of those `games` that the sender could read. All are JSON texts of copies."""
    records = [json.loads(copy)["record"] for copy in sent] if games else []
    return frozenset(stamp for stamp, copy in games.items() if _was_read(copy, records))


def _was_read(copy: str, sent: list[dict[str, object]]) -> bool:
    record = json.loads(copy)["record"]
    if any(_goes_on_from(record, later) for later in sent):
        return True
    digest = hashlib.sha256(copy.encode()).digest()
    if digest not in _unreadable and _replays(record):
        return True
    if len(_unreadable) >= _MOST_REMEMBERED:
        _unreadable.clear()
    _unreadable.add(digest)
    return False


def _goes_on_from(record: dict[str, object], later: dict[str, object]) -> bool:
    """Nearly every sync drops a game in this way, and it takes no replay to see."""
    before, after = record.get("actions"), later.get("actions")
    same_game = all(record.get(name) == later.get(name) for name in ("id", "format", "mode"))
    if not (same_game and isinstance(before, list) and isinstance(after, list)):
        return False
    return after[: len(before)] == before


def _replays(written: dict[str, object]) -> bool:
    try:
        record = read_record(written)
        replay(record)
    except (RecordError, IllegalMove):
        return False
    return written["format"] == 1 and record.stage in (None, *STAGE_IDS)
