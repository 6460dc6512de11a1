"""The save: the profile, each kept game as its record, and which was played last."""

from dataclasses import dataclass, field, replace

from four_rivers.app.attempt import Attempt
from four_rivers.app.slots import detour_for, home_of, is_detour
from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.board import Board
from four_rivers.engine.errors import RecordError, naming
from four_rivers.engine.formats import Format
from four_rivers.engine.record import Record, read_record
from four_rivers.player.finishing import finishing
from four_rivers.player.games import Stamps, read_seen
from four_rivers.player.ledgers import HIGHEST_NUMBER, game_id
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import read_profile
from four_rivers.player.rankings import ranking_of

FORMAT = Format("the save")
MOST_DETOURS = 6


@dataclass
class Save:
    writer: str
    today: int
    games_begun: int = 0
    profile: Profile = field(default_factory=Profile)
    # From the one played longest ago to the one played last.
    games: dict[str, Attempt] = field(default_factory=dict)
    last: str | None = None
    # The highest stamp that has been seen from each writer.
    seen: dict[str, int] = field(default_factory=dict)
    new_bests: dict[str, object] = field(default_factory=dict)

    @classmethod
    def read(cls, data: object, writer: str, today: int, restored: bool) -> "Save":
        """Raises `RecordError`, unless every game in it replays."""
        fields = FORMAT.fields(data)
        save = cls(writer, today)
        # A restored copy is behind what its writer went on to count, so it may not count for it.
        if "writer" in fields and not restored:
            save.writer = fields.text("writer")
            save.games_begun = fields.number("games_begun", most=HIGHEST_NUMBER)
        if "profile" in fields:
            save.profile = read_profile(fields.value("profile"))
        for slot, written in fields.inner("games").entries():
            record = read_record(written)
            # A later version's stages come with a later format, so this one is damage.
            if record.stage not in (None, *STAGE_IDS):
                raise RecordError(f"the saved {slot} game is of an unknown stage")
            with naming(f"the saved {slot} game"):
                save.games[slot] = Attempt(record)
        if "seen" in fields:
            save.seen, stamps = read_seen(fields), fields.inner("stamps")
            for slot, attempt in save.games.items():
                if slot in stamps and Stamps(save.seen).has_seen(stamps.text(slot)):
                    attempt.stamp = stamps.text(slot)
        save.last = fields.choice("last", list(save.games)) if "last" in fields else None
        return save

    @property
    def attempt(self) -> Attempt | None:
        return None if self.last is None else self.games[self.last]

    @property
    def rivals(self) -> list[str]:
        """The slots of the unfinished games that share a home."""
        slots = [slot for slot, attempt in self.games.items() if attempt.at_stake]
        homes = list(map(home_of, slots))
        return [slot for slot in slots if homes.count(home_of(slot)) > 1]

    def turn_to(self, slot: str) -> None:
        """A game that waited beside its slot changes places with the one in it."""
        home, attempt = home_of(slot), self.games.pop(slot)
        if home in self.games and self.games[home].at_stake:
            self.games[slot] = self.games.pop(home)
        self.give_up(home)
        self.games[home], self.last = attempt, home

    def begin(self, record: Record, slot: str | None) -> Attempt:
        """Put a new game in a slot, or with none in a new detour, and turn to it."""
        attempt = Attempt(replace(record, id=self._next_id()))
        if slot is None:
            slot = detour_for(attempt.id)
            detours = list(filter(is_detour, self.games))
            begun = [old for old in detours if self.games[old].begun and not self.games[old].ended]
            for old in detours:
                if old not in begun[1 - MOST_DETOURS :]:
                    self.give_up(old)
        self.give_up(slot)
        self.games[slot], self.last = attempt, slot
        return attempt

    def _next_id(self) -> str:
        # A sync can bring back games that a save which could not be written has forgotten.
        held = [attempt.id for attempt in self.games.values()]
        while True:
            self.games_begun += 1
            game = game_id(self.writer, self.games_begun)
            if game not in held and not self.profile.finished(game):
                return game

    def give_up(self, slot: str) -> None:
        """The game is counted, unless another copy of it goes on."""
        attempt = self.take_out(slot)
        if attempt is None or any(other.id == attempt.id for other in self.games.values()):
            return
        if attempt.begun or attempt.game.over:
            self.finish(attempt)

    def take_out(self, slot: str) -> Attempt | None:
        if self.last == slot:
            self.last = None
        return self.games.pop(slot, None)

    def finish(self, attempt: Attempt) -> None:
        before, record, game = self.profile, attempt.record, attempt.game
        self.profile = finishing(before, self.writer, record, game, self.today)
        ranking = self.profile is not before and ranking_of(record, game)
        if ranking and self.profile.heads(ranking, record):
            self.new_bests[ranking] = attempt.written()

    def detour_on(self, board: Board) -> str | None:
        """The slot of the latest detour that began with this deal."""
        latest_first = filter(is_detour, reversed(self.games))
        return next((slot for slot in latest_first if self.games[slot].record.board == board), None)
