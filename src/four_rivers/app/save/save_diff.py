"""What the page is to store of a save."""

from four_rivers.app.protocol.replies import SaveChange
from four_rivers.app.save.save import FORMAT, Save
from four_rivers.engine.formats.record import Json


class SaveDiff:
    """Works out what has changed in a save since the last reply.

    The first diff is all of it, but for a profile that is `stored` as it is and has not grown.
    """

    def __init__(self, save: Save, stored: bool = False) -> None:
        self._save = save
        self._head, self._games = self._now()
        self._sources = self._sources_now()
        self._unread = self._unread_now()
        self._told = False
        self._profile_stored = stored

    def force_write(self) -> None:
        """Make the next reply carry the save, since what is stored is damaged."""
        self._head = {}

    def _now(self) -> tuple[Json, dict[str, object]]:
        save = self._save
        games = save.queued | save.games
        head: Json = {
            "format": FORMAT.newest,
            "writer": save.writer,
            "games_begun": save.games_begun,
            "last": save.last,
            "seen": dict(save.seen),
            "stamps": {slot: game.stamp for slot, game in games.items() if game.stamp},
            "flags": {slot: sorted(game.flags) for slot, game in games.items() if game.flags},
            "given_up": save.given_up,
        }
        return head, {slot: game.written() for slot, game in games.items()}

    def _sources_now(self) -> tuple[object, ...]:
        """The large parts. Each is replaced when it changes, so identity shows a change."""
        return self._save.profile, self._save.unknown, self._save.bests.merits

    def _unread_now(self) -> list[Json]:
        return [game.stored() for game in self._save.unread]

    def change(self) -> SaveChange | None:
        save, (head, games) = self._save, self._now()
        sources, unread = self._sources_now(), self._unread_now()
        grown = unread != self._unread or any(
            now is not before for now, before in zip(sources, self._sources, strict=True)
        )
        if (head, games) == (self._head, self._games) and not grown:
            return None
        change: SaveChange = {
            "fields": dict(head),
            "slots": list(games),
            "games": {
                slot: game
                for slot, game in games.items()
                if not self._told or game is not self._games.get(slot)
            },
            "bests": save.bests.new,
        }
        if grown or not (self._told or self._profile_stored):
            merits = {name: merit for name, merit in save.bests.merits.items() if merit is not None}
            change["fields"] |= {
                "profile": save.written_profile(),
                "merits": merits,
                "unread": unread,
            }
        self._head, self._games, self._sources, self._unread = head, games, sources, unread
        self._told, save.bests.new = True, {}
        return change
