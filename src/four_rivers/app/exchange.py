"""Progress that leaves the device or comes to it, by sync or in a file, beside the game."""

from binascii import a2b_base64

from four_rivers.app import profile_file
from four_rivers.app.protocol.commands import Exchanging, Merge
from four_rivers.app.protocol.replies import Note
from four_rivers.app.save import Save
from four_rivers.app.sync import Sync
from four_rivers.engine.errors import NewerFormat, RecordError
from four_rivers.engine.slices import Job, Sliced


class Exchange:
    def __init__(self, save: Save) -> None:
        self._save = save
        self.sync = Sync(save)
        self.job: Job[Note] | None = None
        # It counts what the player has done at a table or to choose one, and the merges.
        self.deeds = 0

    def begin(self, command: Exchanging) -> None:
        self.job = Job(self._work(command, self.deeds))

    def step(self) -> Note | None:
        """The note comes with the last step."""
        if job := self.job:
            job.step()
            if job.done:
                self.job = None
                return job.result
        return None

    def _work(self, command: Exchanging, deeds: int) -> Sliced[Note]:
        if command["do"] == "pack":
            if command["fresh"]:
                self.sync = Sync(self._save)
            return {"note": "written", "text": self.sync.parcel(command["with_clocks"])}
        if command["do"] == "export":
            return {"note": "written", "text": profile_file.exported(self._save, command["bests"])}
        try:
            if command["do"] == "merge":
                return (yield from self._merge(command, deeds))
            yield from profile_file.importing(self._save, a2b_base64(command["base64"]))
        except RecordError as error:
            return {
                "note": "newer" if isinstance(error, NewerFormat) else "unreadable",
                "cause": str(error),
            }
        return {"note": "merged", "overtaken": False}

    def _merge(self, command: Merge, deeds: int) -> Sliced[Note]:
        news = yield from self.sync.reading(command["answer"])
        on_table = self._save.attempt
        # Only a saved table that has just been loaded, untouched, gives way to a game played since.
        self.sync.merge(news, stay=self.deeds > (0 if command["at_table"] else deeds))
        self.deeds += 1
        return {"note": "merged", "overtaken": self._save.attempt is not on_table}
