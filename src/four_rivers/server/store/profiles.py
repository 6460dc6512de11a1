"""An account's profile, stored in parts. Names and values are JSON text.

Nothing that a later version stored is written over: neither a part of a higher format, nor a field
that this version does not know.
"""

import json
from typing import cast

from sqlalchemy import Connection, bindparam, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from four_rivers.engine.formats.record import Json
from four_rivers.player.parts import RESULTS, assembled, parts_of
from four_rivers.player.profile_json import FORMAT, read_profile
from four_rivers.player.results import RESULTS_KEPT
from four_rivers.player.unknown import unknown_in, write_with_unknown
from four_rivers.server.json_text import compact_json
from four_rivers.server.store.schema import parts
from four_rivers.server.sync.request import SentProfile

# Building a statement costs more than running it, so those that every sync uses are built once.
_OWN_PART = parts.c.account == bindparam("owner")
_NAMED = parts.c.name.in_(bindparam("names", expanding=True))
_PARTS = select(parts.c.name, parts.c.value, parts.c.format).where(_OWN_PART)
_PARTS_NAMED = _PARTS.where(_NAMED)
_PARTS_SINCE = _PARTS.where(parts.c.revision > bindparam("since"))
_TURNS = select(parts.c.turn).where(_OWN_PART, parts.c.turn.is_not(None))
_LAST_TURN_KEPT = _TURNS.order_by(parts.c.turn.desc()).offset(RESULTS_KEPT - 1).limit(1)
_OLD_RESULTS = _PARTS.where(parts.c.turn < _LAST_TURN_KEPT.correlate(None).scalar_subquery())
_DROP_PARTS = delete(parts).where(_OWN_PART, _NAMED)
_PUT_PARTS = {
    name: upsert.on_conflict_do_update(
        index_elements=["account", "name"],
        set_={
            column: upsert.excluded[column] for column in ("value", "revision", "turn", "format")
        },
    )
    for name, upsert in (("sqlite", sqlite.insert(parts)), ("postgresql", postgresql.insert(parts)))
}


class StoredProfile:
    """An account's profile parts, and their `size` in bytes. The caller holds its lock."""

    def __init__(self, connection: Connection, account: str, size: int) -> None:
        self._connection, self._account, self.size = connection, account, size
        self._owner = {"owner": account}

    def _named(self, names: list[str]) -> tuple[dict[str, str], set[str]]:
        """The parts that this version can read, and the names of the others."""
        rows = self._connection.execute(_PARTS_NAMED, {**self._owner, "names": names}).all()
        newer = {name for name, _, version in rows if version > FORMAT.newest}
        return {name: value for name, value, _ in rows if name not in newer}, newer

    def merge(self, sent: SentProfile, revision: int) -> bool:
        """Merge, storing the changed parts under `revision`. Returns whether any changed."""
        stored, newer = self._named(sent.part_names)
        held = _assembled(stored)
        unknown = sent.carried | unknown_in(held) | sent.unknown
        merged = write_with_unknown(read_profile(held).merged(sent.known), unknown)
        rows: list[Json] = []
        for part, value in parts_of(merged).items():
            name, text = compact_json(part), compact_json(value)
            if stored.get(name) != text and name not in newer:
                turn = cast(Json, value)["turn"] if part[0] == RESULTS else None
                rows.append({"name": name, "value": text, "turn": turn})
                self.size += len(text) - len(stored[name]) if name in stored else len(name + text)
        if not rows:
            return False
        mark = {"account": self._account, "revision": revision, "format": FORMAT.newest}
        put = _PUT_PARTS[self._connection.dialect.name]
        self._connection.execute(put, [row | mark for row in rows])
        if sent.known.results:
            old = self._connection.execute(_OLD_RESULTS, self._owner)
            self._drop({name: value for name, value, version in old if version <= FORMAT.newest})
        return True

    def _drop(self, old: dict[str, str]) -> None:
        if old:
            self._connection.execute(_DROP_PARTS, {**self._owner, "names": list(old)})
            self.size -= sum(map(len, [*old, *old.values()]))

    def since(self, revision: int) -> Json:
        """What has changed, as a profile of the highest format among its parts."""
        rows = self._connection.execute(_PARTS_SINCE, {**self._owner, "since": revision}).all()
        version = max([FORMAT.newest, *(version for _, _, version in rows)])
        return _assembled({name: value for name, value, _ in rows}) | {"format": version}

    def has_as_best(self, ranking: str, score: int, ms: int) -> bool:
        stored, _ = self._named([compact_json(["bests", ranking])])
        best = read_profile(_assembled(stored)).bests.get(ranking, ())[:1]
        return [(entry.score, entry.ms) for entry in best] == [(score, ms)]


def _assembled(stored: dict[str, str]) -> Json:
    # Parsing all the parts as one array is ten times as fast as parsing each.
    return assembled(
        json.loads(f"[{','.join(f'[{name},{value}]' for name, value in stored.items())}]")
    )
