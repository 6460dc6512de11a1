"""The best record of each ranking that this device has. The page keeps them beside the save."""

from collections.abc import Iterable, Mapping

from four_rivers.engine.formats.record import Json


class BestRecords:
    """The merit of each stored best record, and the new records for the page to store."""

    def __init__(self, rankings: Iterable[str] = (), merits: Mapping[str, int] = {}) -> None:
        # It is replaced, never changed. The first release stored no merit with a record.
        self.merits: Mapping[str, int | None] = {name: merits.get(name) for name in rankings}
        # The records that the page has yet to be given.
        self.new: Json = {}

    def offer(self, ranking: str, written: Json, merit: int, heads_list: bool) -> None:
        """Store a record if it beats this device's best, even if another device has a better."""
        held = self.merits.get(ranking, -1)
        if heads_list if held is None else merit > held:
            self.new[ranking] = written
            self.rate(ranking, merit)

    def keep_unread(self, ranking: str, written: object) -> None:
        """A later version's record cannot be compared, so it takes only an empty place."""
        if ranking not in self.merits:
            self.new[ranking] = written
            self.merits = {**self.merits, ranking: None}

    def rate(self, ranking: str, merit: int) -> None:
        self.merits = {**self.merits, ranking: merit}
