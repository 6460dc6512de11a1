"""A device's side of a sync: what to send, and what to do with the answer.

All that it knows of the server is what the server has said since the page was loaded. So a lost,
repeated or late answer does no harm, and a save that was restored or cleared mends itself.
"""

import json
from typing import NamedTuple

from four_rivers.app.arrivals import Arrival, take_in, unpacking
from four_rivers.app.save import Save
from four_rivers.app.slots import home_of
from four_rivers.engine.errors import IllegalMove, NewerFormat, RecordError
from four_rivers.engine.fields import Fields, parse_json
from four_rivers.engine.formats import SYNC_FORMAT
from four_rivers.engine.record import Json
from four_rivers.engine.slices import Sliced
from four_rivers.player.games import Stamps, next_stamp, read_stamps
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import reading_profile, write_profile


class News(NamedTuple):
    """What the server holds, and the games among that which this device has not seen."""

    revision: int
    profile: Profile
    stamps: Stamps
    arrivals: list[Arrival]


class Sync:
    def __init__(self, save: Save) -> None:
        self._save = save
        # What the server holds. Its stamps are None until it has answered.
        self._revision = 0
        self._profile = Profile()
        self._stamps: Stamps | None = None
        self._all_sent: Profile | None = None

    @property
    def unsent(self) -> bool:
        """Whether the server lacks anything but the seconds that have passed at a table."""
        if self._stamps is None or self._save.profile is not self._all_sent:
            return True
        return self._stamps.kept != {
            game.stamp for game in self._save.games.values() if game.at_stake
        }

    def parcel(self, with_clocks: bool) -> str:
        """The first one only asks, since the server may hold stamps that this save has lost."""
        save, known = self._save, self._stamps
        games: Json = {"seen": save.seen}
        parcel: Json = {"format": SYNC_FORMAT, "since": self._revision, "games": games}
        if known is None:
            return json.dumps(parcel)
        if save.profile is not self._all_sent:
            parcel["profile"] = write_profile(save.profile.beyond(self._profile))
        kept, copies = [], {}
        for slot, attempt in save.games.items():
            if not attempt.at_stake:
                continue
            if not attempt.stamp or (with_clocks and attempt.stamped_ms != attempt.game.ms):
                attempt.stamp = next_stamp(save.seen, save.writer)
                attempt.stamped_ms = attempt.game.ms
            kept.append(attempt.stamp)
            if not known.has_seen(attempt.stamp):
                copies[attempt.stamp] = {"slot": home_of(slot), "record": attempt.written()}
        games |= {"kept": kept, "copies": copies}
        return json.dumps(parcel)

    def reading(self, answer: str) -> Sliced[News]:
        """It changes nothing, so play goes on between its steps. Raises `RecordError`."""
        fields = Fields(parse_json(answer, "the answer"), "the answer")
        fields.check_format(SYNC_FORMAT)
        since, revision = fields.number("since"), fields.number("revision")
        profile = yield from reading_profile(fields.value("profile"))
        games = fields.inner("games")
        stamps, copies = read_stamps(games), games.inner("copies")
        arrivals: list[Arrival] = []
        for stamp in Stamps(self._save.seen).news_in(stamps):
            copy = copies.inner(stamp)
            try:
                arrival = yield from unpacking(copy.text("slot"), copy.value("record"))
            except NewerFormat:
                raise
            except (RecordError, IllegalMove):
                # The server does not replay them, and one bad game must not hold up the rest.
                continue
            arrival.attempt.stamp = stamp
            arrivals.append(arrival)
        known = self._profile.merged(profile) if since else profile
        yield
        return News(revision, known, stamps, arrivals)

    def merge(self, news: News, stay: bool) -> None:
        """For `stay` see `take_in`."""
        self._revision, self._profile, self._stamps, arrivals = news
        save, stamps = self._save, news.stamps
        if (merged := save.profile.merged(news.profile.beyond(save.profile))) != save.profile:
            save.profile = merged
        self._all_sent = save.profile if self._profile == save.profile else None
        gone = [
            slot
            for slot, game in save.games.items()
            if game.stamp and stamps.has_seen(game.stamp) and game.stamp not in stamps.kept
        ]
        save.seen = dict(Stamps(save.seen).merged(stamps).seen)
        take_in(save, arrivals, gone, stay)
