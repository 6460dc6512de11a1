"""An account's journey: merging a device's parcel in, and answering with the news.

A restored backup must be told from the data that it replaced, even once it has had as many changes.
So each revision is a random step past the one before, which makes it an epoch of its own, and the
account remembers its latest ones. A device that names any other is told everything.
"""

import json
import secrets

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from four_rivers.engine.formats.record import Json
from four_rivers.engine.formats.versions import SYNC_FORMAT
from four_rivers.player.parts import assembled
from four_rivers.player.stamps import Stamps, write_stamps
from four_rivers.server import limits
from four_rivers.server.json_text import compact_json
from four_rivers.server.rankings.judge import JudgedGame
from four_rivers.server.refusal import Refusal
from four_rivers.server.store import rankings
from four_rivers.server.store.accounts import Holder
from four_rivers.server.store.profiles import StoredProfile
from four_rivers.server.store.schema import accounts, games
from four_rivers.server.sync.models import AccountGames, SyncAnswer
from four_rivers.server.sync.request import SyncRequest, too_many_games

# 500 million revisions stay within JavaScript's whole numbers.
_LONGEST_STEP = 2**24
_REVISIONS_KEPT = 32

_SET_HEAD = update(accounts).where(accounts.c.id == bindparam("owner"))
_STAMPED = (
    games.c.account == bindparam("owner"),
    games.c.stamp.in_(bindparam("names", expanding=True)),
)
_GAMES = select(games.c.stamp, games.c.value).where(*_STAMPED)
_DROP_GAMES = delete(games).where(*_STAMPED)
_ADD_GAMES = insert(games)


class Journey:
    """To change anything the caller must hold the account's lock."""

    def __init__(self, connection: Connection, holder: Holder) -> None:
        self._connection, self._account = connection, holder.account
        self._owner = {"owner": holder.account}
        self._profile = StoredProfile(connection, holder.account, holder.size)
        stored = json.loads(holder.stamps)
        self._stamps = Stamps(stored["seen"], frozenset(stored["kept"]))
        self._revisions: list[int] = [*stored.get("revisions_before", ()), holder.revision]

    def games_dropped_by(self, stamps: Stamps) -> dict[str, str]:
        return self._games(sorted(self._stamps.kept - self._stamps.merged(stamps).kept))

    def sync(self, parcel: SyncRequest, droppable: frozenset[str] | None) -> SyncAnswer:
        """With `droppable`, the parcel drops no other game."""
        since = parcel.since if parcel.since in self._revisions else 0
        before, revision = (self._revisions[-1], self._stamps), self._next_revision()
        if parcel.profile and self._profile.merge(parcel.profile, revision):
            self._revisions.append(revision)
        spared = self._merge_games(parcel, droppable)
        if (self._revisions[-1], self._stamps) != before:
            self._write_head()
        return self._news(since, Stamps(parcel.seen), spared)

    def enter(self, standing: JudgedGame) -> bool:
        """Whether it is now the account's entry."""
        # Two devices may each have made a first attempt. The profile has chosen between them.
        if standing.first_only and self._profile.has_as_best(
            standing.ranking, standing.score, standing.ms
        ):
            standing = standing._replace(first_only=False)
        revision = self._next_revision()
        if kept := rankings.enter(self._connection, self._account, standing, revision):
            self._revisions.append(revision)
            self._write_head()
        return kept

    def _next_revision(self) -> int:
        return self._revisions[-1] + 1 + secrets.randbelow(_LONGEST_STEP)

    def _named(self, names: object) -> Json:
        return {**self._owner, "names": names}

    def _merge_games(self, parcel: SyncRequest, droppable: frozenset[str] | None) -> frozenset[str]:
        """Gives the stamps that stay although the parcel drops them."""
        if parcel.stamps is None:
            return frozenset()
        new = self._stamps.news_in(parcel.stamps)
        # The device took these for known. The answer puts it right, and it sends them again.
        if any(stamp not in parcel.copies for stamp in new):
            return frozenset()
        merged = self._stamps.merged(parcel.stamps)
        dropped = self._stamps.kept - merged.kept
        spared = frozenset() if droppable is None else dropped - droppable
        if len(merged.kept | spared) > limits.GAMES_IN_PROGRESS:
            # Another device has filled the account. Today's pages learn that from the answer.
            if parcel.keeps_unknown:
                return frozenset()
            raise too_many_games()
        if gone := sorted(dropped - spared):
            self._connection.execute(_DROP_GAMES, self._named(gone))
        if new:
            rows = [
                {"account": self._account, "stamp": stamp, "value": parcel.copies[stamp]}
                for stamp in new
            ]
            self._connection.execute(_ADD_GAMES, rows)
        self._stamps = Stamps(merged.seen, merged.kept | spared)
        return spared

    def _games(self, stamps: list[str]) -> dict[str, str]:
        return dict(self._connection.execute(_GAMES, self._named(stamps)).all()) if stamps else {}

    def _write_head(self) -> None:
        *before, revision = self._revisions[-_REVISIONS_KEPT:]
        stamps = compact_json(write_stamps(self._stamps) | {"revisions_before": before})
        if self._profile.size + len(stamps) > limits.PROFILE_BYTES:
            most = limits.PROFILE_BYTES >> 20
            raise Refusal(
                "profile_too_large", f"a profile is {most} MiB at most", {"mebibytes": most}
            )
        head = {"revision": revision, "stamps": stamps, "size": self._profile.size}
        self._connection.execute(_SET_HEAD, self._owner | head)

    def _news(self, since: int, device: Stamps, spared: frozenset[str]) -> SyncAnswer:
        revision = self._revisions[-1]
        changed = not since or since < revision
        # Told that a spared game is still kept, the page would try to drop it without end.
        stamps = Stamps(self._stamps.seen, self._stamps.kept - spared)
        unseen = self._games(device.news_in(stamps))
        copies = {stamp: json.loads(value) for stamp, value in unseen.items()}
        return SyncAnswer(
            format=SYNC_FORMAT,
            since=since,
            revision=revision,
            profile=self._profile.since(since) if changed else assembled(()),
            entries=rankings.merits(self._connection, self._account, since) if changed else {},
            games=AccountGames(seen=dict(stamps.seen), kept=sorted(stamps.kept), copies=copies),
        )
