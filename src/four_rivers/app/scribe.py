"""What the page is to store of a save."""

from four_rivers.app.protocol.replies import SaveChange
from four_rivers.app.save import FORMAT, Save
from four_rivers.engine.record import Json
from four_rivers.player.profile_json import write_profile


class Scribe:
    """Tells the page what has changed in a save. The first change that it tells is the whole."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._profile = save.profile
        self._head, self._games = self._now()
        self._told = False

    def _now(self) -> tuple[Json, dict[str, Json]]:
        save = self._save
        head: Json = {
            "format": FORMAT.newest,
            "writer": save.writer,
            "games_begun": save.games_begun,
            "last": save.last,
            "seen": dict(save.seen),
            "stamps": {slot: game.stamp for slot, game in save.games.items() if game.stamp},
        }
        return head, {slot: attempt.written() for slot, attempt in save.games.items()}

    def change(self) -> SaveChange | None:
        save, (head, games) = self._save, self._now()
        if (head, games) == (self._head, self._games) and save.profile is self._profile:
            return None
        change: SaveChange = {
            "fields": dict(head),
            "slots": list(games),
            "games": {
                slot: game
                for slot, game in games.items()
                if not self._told or game is not self._games.get(slot)
            },
            "bests": save.new_bests,
        }
        if not self._told or save.profile is not self._profile:
            change["fields"]["profile"] = write_profile(save.profile)
        self._profile, self._head, self._games, self._told = save.profile, head, games, True
        save.new_bests = {}
        return change
