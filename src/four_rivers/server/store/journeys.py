"""An account's profile and games in progress: merging a parcel in, and answering with the news.

The caller holds the account's lock. Names and values are stored as JSON text.
"""

import json
from typing import cast

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from four_rivers.engine.formats import SYNC_FORMAT
from four_rivers.engine.record import Json
from four_rivers.player.games import Stamps, write_stamps
from four_rivers.player.parts import RESULTS, assembled, parts_of
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import read_profile, write_profile
from four_rivers.player.results import RESULTS_KEPT
from four_rivers.server import limits
from four_rivers.server.parcel import Parcel, packed
from four_rivers.server.refusal import Refusal
from four_rivers.server.store.accounts import Holder
from four_rivers.server.store.schema import accounts, games, parts

# Building a statement costs more than running it, so those of every sync are built once.
_SET_HEAD = update(accounts).where(accounts.c.id == bindparam("owner"))
_OWN_PART = parts.c.account == bindparam("owner")
_NAMED = parts.c.name.in_(bindparam("names", expanding=True))
_PARTS = select(parts.c.name, parts.c.value).where(_OWN_PART)
_PARTS_NAMED = _PARTS.where(_NAMED)
_PARTS_SINCE = _PARTS.where(parts.c.revision > bindparam("since"))
_TURNS = select(parts.c.turn).where(_OWN_PART, parts.c.turn.is_not(None))
_LAST_TURN_KEPT = _TURNS.order_by(parts.c.turn.desc()).offset(RESULTS_KEPT - 1).limit(1)
_OLD_RESULTS = _PARTS.where(parts.c.turn < _LAST_TURN_KEPT.correlate(None).scalar_subquery())
_DROP_PARTS = delete(parts).where(_OWN_PART, _NAMED)
_ADD_PARTS = insert(parts)
_STAMPED = (
    games.c.account == bindparam("owner"),
    games.c.stamp.in_(bindparam("names", expanding=True)),
)
_GAMES = select(games.c.stamp, games.c.value).where(*_STAMPED)
_DROP_GAMES = delete(games).where(*_STAMPED)
_ADD_GAMES = insert(games)


class Journey:
    def __init__(self, connection: Connection, holder: Holder) -> None:
        self._connection, self._account = connection, holder.account
        self._owner = {"owner": holder.account}
        self._revision, self._size = holder.revision, holder.size
        stored = json.loads(holder.stamps)
        self._stamps = Stamps(stored["seen"], frozenset(stored["kept"]))

    def sync(self, parcel: Parcel) -> Json:
        # A device that is ahead knew this account before a backup was restored.
        since = parcel.since if parcel.since <= self._revision else 0
        before = self._revision, self._stamps
        if parcel.profile:
            self._merge_profile(parcel.profile)
        self._merge_games(parcel)
        if (self._revision, self._stamps) != before:
            self._write_head()
        return self._news(since, Stamps(parcel.seen))

    def _named(self, names: object) -> Json:
        return {**self._owner, "names": names}

    def _merge_profile(self, profile: Profile) -> None:
        names = list(map(packed, parts_of(write_profile(profile))))
        stored = dict(self._connection.execute(_PARTS_NAMED, self._named(names)).all())
        merged = read_profile(_assembled(stored)).merged(profile)
        rows: list[Json] = []
        for part, value in parts_of(write_profile(merged)).items():
            name, text = packed(part), packed(value)
            if stored.get(name) != text:
                turn = cast(Json, value)["turn"] if part[0] == RESULTS else None
                rows.append({"name": name, "value": text, "turn": turn})
                self._size += len(name) + len(text)
        if not rows:
            return
        self._revision += 1
        self._drop_parts(
            {name: stored[name] for row in rows if (name := str(row["name"])) in stored}
        )
        mark = {"account": self._account, "revision": self._revision}
        self._connection.execute(_ADD_PARTS, [row | mark for row in rows])
        if profile.results:
            self._drop_parts(dict(self._connection.execute(_OLD_RESULTS, self._owner).all()))

    def _drop_parts(self, old: dict[str, str]) -> None:
        if old:
            self._connection.execute(_DROP_PARTS, self._named(list(old)))
            self._size -= sum(map(len, [*old, *old.values()]))

    def _merge_games(self, parcel: Parcel) -> None:
        if parcel.stamps is None:
            return
        new = self._stamps.news_in(parcel.stamps)
        # The device took these for known. The answer puts it right, and it sends them again.
        if any(stamp not in parcel.copies for stamp in new):
            return
        merged = self._stamps.merged(parcel.stamps)
        if len(merged.kept) > limits.GAMES_IN_PROGRESS:
            raise Refusal(
                "too_large", f"an account keeps {limits.GAMES_IN_PROGRESS} games in progress"
            )
        if gone := sorted(self._stamps.kept - merged.kept):
            self._connection.execute(_DROP_GAMES, self._named(gone))
        if new:
            rows = [
                {"account": self._account, "stamp": stamp, "value": parcel.copies[stamp]}
                for stamp in new
            ]
            self._connection.execute(_ADD_GAMES, rows)
        self._stamps = merged

    def _games(self, stamps: list[str]) -> dict[str, str]:
        return dict(self._connection.execute(_GAMES, self._named(stamps)).all()) if stamps else {}

    def _write_head(self) -> None:
        stamps = packed(write_stamps(self._stamps))
        if self._size + len(stamps) > limits.PROFILE_BYTES:
            raise Refusal("too_large", f"a profile is {limits.PROFILE_BYTES >> 20} MiB at most")
        head = {"revision": self._revision, "stamps": stamps, "size": self._size}
        self._connection.execute(_SET_HEAD, self._owner | head)

    def _news(self, since: int, device: Stamps) -> Json:
        changed = {}
        if since < self._revision:
            changed = dict(
                self._connection.execute(_PARTS_SINCE, {**self._owner, "since": since}).all()
            )
        unseen = self._games(device.news_in(self._stamps))
        copies = {stamp: json.loads(value) for stamp, value in unseen.items()}
        return {
            "format": SYNC_FORMAT,
            "since": since,
            "revision": self._revision,
            "profile": _assembled(changed),
            "games": {**write_stamps(self._stamps), "copies": copies},
        }


def _assembled(stored: dict[str, str]) -> Json:
    # One call to the parser costs a tenth of one for each part.
    return assembled(
        json.loads(f"[{','.join(f'[{name},{value}]' for name, value in stored.items())}]")
    )
