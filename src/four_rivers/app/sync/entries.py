"""Which best records are to be entered for the server's rankings."""

from collections.abc import Mapping

from four_rivers.app.protocol.transfers import Entered
from four_rivers.app.save.save import Save
from four_rivers.engine.formats.record import Json
from four_rivers.modes.rankings import takes_entries


class Entries:
    """Compares this device's best records with the server's entries. It stores nothing."""

    def __init__(self, save: Save) -> None:
        self._save = save
        # The merit of the account's entry in each ranking. None until the server has answered.
        self.merits: dict[str, int] | None = None
        # The merits of the records that the server did not keep, and of those that it has
        # just kept, which its next answer should show.
        self._declined: dict[str, set[int | None]] = {}
        self._kept: dict[str, set[int | None]] = {}
        # The merit of the record that the page was told to send, by ranking.
        self._named: dict[str, int | None] = {}
        self._due: tuple[object, int, str | None] | None = None

    def hear(self, merits: Mapping[str, int] | None, whole: bool) -> None:
        """`merits` is None from a server of the first release, which does not list them."""
        if whole or merits or self._kept:
            self._due = None
        if whole or self.merits is None:
            self.merits = {}
        if merits is not None:
            self.merits |= merits
            self._kept = {}
            if whole:
                self._declined = {}

    def better_of(self, own: Mapping[str, object], entered: Mapping[str, object]) -> Json:
        """Of this device's best records and the account's, the better in each ranking."""
        theirs, ours = self.merits or {}, self._save.bests.merits
        beaten = (name for name in entered if theirs.get(name, 0) > (ours.get(name) or 0))
        return {**entered, **own, **{name: entered[name] for name in beaten}}

    def note(self, entered: Entered) -> None:
        bests, ranking, merit = self._save.bests, entered["ranking"], entered["merit"]
        if merit is not None and merit > (bests.merits.get(ranking) or -1):
            bests.rate(ranking, merit)
        # Go by the record that was sent, since a better game may have been finished meanwhile.
        answered = {merit, self._named.pop(ranking, merit)}
        (self._kept if entered["kept"] else self._declined)[ranking] = answered
        self._due = None

    @property
    def due(self) -> str | None:
        """Every reply asks, so the answer is kept until something changes."""
        at_hand, today = self._save.bests.merits, self._save.today
        if not self._due or self._due[0] is not at_hand or self._due[1] != today:
            if ranking := next(filter(self._is_due, at_hand), None):
                self._named.setdefault(ranking, at_hand[ranking])
            self._due = at_hand, today, ranking
        return self._due[2]

    def _is_due(self, ranking: str) -> bool:
        if self.merits is None or not takes_entries(ranking, self._save.today):
            return False
        merit = self._save.bests.merits[ranking]
        if merit in self._declined.get(ranking, ()) or merit in self._kept.get(ranking, ()):
            return False
        return merit is None or merit > self.merits.get(ranking, -1)
