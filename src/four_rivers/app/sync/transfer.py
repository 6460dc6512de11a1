"""Sync, export and import. Each is done in steps between commands, so play goes on meanwhile."""

from binascii import a2b_base64
from collections import deque

from four_rivers.app.protocol.transfers import Merge, Merged, Note, SyncStatus, Transfer
from four_rivers.app.save.game_merge import merge_games, reading_game
from four_rivers.app.save.save import Save
from four_rivers.app.save.unread import UnreadGame
from four_rivers.app.sync import profile_file
from four_rivers.app.sync.sync_client import SyncClient
from four_rivers.engine.errors import IllegalMove, NewerFormat, RecordError
from four_rivers.engine.jobs import Job, Sliced
from four_rivers.modes.base.descriptions import message
from four_rivers.modes.finishing import holds_later_content, is_settled
from four_rivers.player.profile import Profile


class Transfers:
    """The queue of transfers. Each ends in a note, in the order in which they were asked for."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._sync = SyncClient(save)
        self.jobs: deque[Job[Note | None]] = deque(
            Job(self._reopening(game)) for game in save.unread if game.why != "damaged"
        )
        # Counts moves, choices of a game, and merges. A merge changes the game on the table only if
        # this shows that the player has not just chosen it.
        self.activity = 0
        self._later_content: tuple[Profile, bool] | None = None

    def begin(self, command: Transfer) -> None:
        self.jobs.append(Job(self._work(command, self.activity)))

    def step(self) -> Job[Note | None] | None:
        """Advance the first job, and give it if it is done."""
        self.jobs[0].step()
        return self.jobs.popleft() if self.jobs[0].done else None

    def status(self) -> SyncStatus:
        save, sync = self._save, self._sync
        if not self._later_content or self._later_content[0] is not save.profile:
            self._later_content = save.profile, holds_later_content(save.profile)
        newer_game = any(game.why == "newer" for game in save.unread)
        return {
            "unsent": sync.unsent,
            "entry_due": sync.entries.due,
            "games_not_synced": sync.games_left_here,
            "needs_update": newer_game or bool(save.unknown) or self._later_content[1],
        }

    def _reopening(self, game: UnreadGame) -> Sliced[None]:
        """Try a game that was set aside as too long for the start, or as too new."""
        save = self._save
        try:
            opened = yield from reading_game(game.slot, game.record)
        except (RecordError, IllegalMove) as error:
            if game.why == "long":
                game.why = "newer" if isinstance(error, NewerFormat) else "damaged"
            return
        opened.session.stamp = game.stamp
        save.unread = [other for other in save.unread if other is not game]
        merge_games(save, [opened], gone=[], stay=True)

    def _work(self, command: Transfer, activity_before: int) -> Sliced[Note]:
        if command["do"] == "pack":
            if command["fresh"]:
                self._sync = SyncClient(self._save)
            return {"note": "written", "text": self._sync.request(command["with_clocks"])}
        if command["do"] == "entered":
            self._sync.entries.note(command)
            return {"note": "noted"}
        if command["do"] == "export":
            bests = self._sync.entries.better_of(command["bests"], command.get("entries", {}))
            return (yield from profile_file.exporting(self._save, bests))
        try:
            if command["do"] == "merge":
                return (yield from self._merge(command, activity_before))
            yield from profile_file.importing(self._save, a2b_base64(command["base64"]))
        except RecordError as error:
            return {
                "note": "newer" if isinstance(error, NewerFormat) else "unreadable",
                "why": message(f"profile_file.fault.{error.code}", **error.values),
            }
        return {"note": "merged", "overtaken": False, "elsewhere": None}

    def _merge(self, command: Merge, activity_before: int) -> Sliced[Note]:
        answer = yield from self._sync.reading(command["answer"])
        save, on_table = self._save, self._save.session
        if command["at_table"]:
            # Only a saved game that has just been loaded, and not touched, gives way.
            stay = self.activity > 0 or (on_table is not None and on_table.game.ended)
        else:
            stay = self.activity > activity_before
        self._sync.merge(answer, stay)
        self.activity += 1
        merged: Merged = {
            "note": "merged",
            "overtaken": save.session is not on_table,
            "elsewhere": None,
        }
        if on_table and not save.session:
            later = any(game.id == on_table.id for game in save.unread)
            finished = is_settled(save.profile, on_table.record)
            merged["elsewhere"] = "finished" if finished else "newer" if later else "given_up"
        return merged
