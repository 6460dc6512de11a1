"""The save: the profile, each kept game as its record, and which was played last."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from four_rivers.app.save.best_records import BestRecords
from four_rivers.app.save.honours import honours
from four_rivers.app.save.slots import detour_for, home_of, is_detour
from four_rivers.app.save.unread import QueuedGame, UnreadGame
from four_rivers.app.session.flags import BEST_BEFORE, RESTORED
from four_rivers.app.session.game_session import GameSession
from four_rivers.engine.board.board import Board
from four_rivers.engine.formats.record import Json, Record
from four_rivers.engine.formats.versions import Format
from four_rivers.modes.finishing import finishing, keeping_ends
from four_rivers.modes.rankings import merit_of, ranking_of, times_list_of
from four_rivers.modes.registry import mode_of
from four_rivers.player.ledgers import game_id
from four_rivers.player.profile import Profile
from four_rivers.player.unknown import Unknown, unknown_in, write_with_unknown

FORMAT = Format("the save")
MOST_DETOURS = 6
GIVEN_UP_KEPT = 20


@dataclass
class Save:
    """All that a device keeps. `writer` is its random id, under which it counts."""

    writer: str
    today: int
    games_begun: int = 0
    profile: Profile = field(default_factory=Profile)
    # From the one played longest ago to the one played last.
    games: dict[str, GameSession] = field(default_factory=dict)
    last: str | None = None
    # Every stored game, while some have yet to be replayed. Meanwhile `games` has only the last.
    queued: dict[str, QueuedGame] = field(default_factory=dict)
    # The version vector: the highest stamp that has been seen from each writer.
    seen: dict[str, int] = field(default_factory=dict)
    bests: BestRecords = field(default_factory=BestRecords)
    # What a later version has put in the profile. It is replaced, never changed.
    unknown: Unknown = field(default_factory=dict)
    unread: list[UnreadGame] = field(default_factory=list)
    # The play time of the latest copies that were given up, by game, so that no import revives one.
    given_up: Mapping[str, int] = field(default_factory=dict)

    def written_profile(self) -> Json:
        return write_with_unknown(self.profile, self.unknown)

    def absorb(self, profile: Profile, unknown: Unknown) -> None:
        """Merge another profile in. What has not changed stays the same object."""
        merged = self.profile.merged(profile)
        if (merged := keeping_ends(merged, self.profile)) != self.profile:
            self.profile = merged
        if unknown:
            # Written and read again, to drop the unknown fields of rows that the merge dropped.
            unknown = unknown_in(write_with_unknown(self.profile, unknown))
        if unknown != self.unknown:
            self.unknown = unknown

    @property
    def session(self) -> GameSession | None:
        return None if self.last is None else self.games[self.last]

    @property
    def conflicts(self) -> list[str]:
        """The slots of the unfinished games that compete for one home slot."""
        slots = [slot for slot, session in self.games.items() if session.at_stake]
        homes = list(map(home_of, slots))
        return [slot for slot in slots if homes.count(home_of(slot)) > 1]

    def turn_to(self, slot: str) -> None:
        """Make a game the current one. From a slot like `zen~2` it swaps with the one in `zen`."""
        home, session = home_of(slot), self.games.pop(slot)
        if home in self.games and self.games[home].at_stake:
            self.games[slot] = self.games.pop(home)
        self.give_up(home)
        self.games[home], self.last = session, home

    def begin(self, record: Record, slot: str | None) -> GameSession:
        """Put a new game in a slot, or with none in a new detour, and turn to it."""
        record = replace(record, id=self._next_id(), begun_on=None, unknown={})
        record, self.profile = mode_of(record).begin(record, self.profile, self.today)
        session = GameSession(record)
        if slot is None:
            slot = detour_for(session.id)
            detours = list(filter(is_detour, self.games))
            begun = [
                old for old in detours if self.games[old].begun and not self.games[old].game.ended
            ]
            for old in detours:
                if old not in begun[1 - MOST_DETOURS :]:
                    self.give_up(old)
        self.give_up(slot)
        self.games[slot], self.last = session, slot
        return session

    def _next_id(self) -> str:
        # If a write failed, the counter is behind the games that a sync has brought back.
        held = [session.id for session in self.games.values()] + [game.id for game in self.unread]
        while True:
            self.games_begun += 1
            game = game_id(self.writer, self.games_begun)
            if game not in held and not self.profile.finished(game):
                return game

    def give_up(self, slot: str) -> None:
        """Drop a game, and count it in the profile unless another copy of it goes on."""
        session = self.take_out(slot)
        if session is None:
            return
        goes_on = any(other.id == session.id for other in self.games.values())
        if not goes_on and (session.begun or session.game.over):
            self.finish(session)
        if session.at_stake:
            self.note_given_up(session)

    def choose_against(self, slot: str) -> None:
        """Give up one of the games that share a slot. The one that is left takes its place."""
        was_last = slot == self.last
        self.give_up(slot)
        self.fill_free_slots()
        if was_last and slot in self.games:
            self.turn_to(slot)

    def note_given_up(self, game: GameSession | UnreadGame) -> None:
        """Remember that a game was given up. One that the profile has counted needs no note."""
        if not self.profile.finished(game.id):
            earlier = [entry for entry in self.given_up.items() if entry[0] != game.id]
            ms = max(game.ms, self.given_up.get(game.id, 0))
            self.given_up = dict([*earlier, (game.id, ms)][-GIVEN_UP_KEPT:])

    def was_given_up(self, game: GameSession | UnreadGame) -> bool:
        """Whether the player has given this game up, at this point or a later one."""
        pairs = game.game.position.tally.pairs if isinstance(game, GameSession) else 0
        noted = game.ms <= self.given_up.get(game.id, -1)
        return noted or self.profile.finished_past(game.id, pairs, game.ms)

    def mark_restored(self, session: GameSession) -> None:
        """Mark a copy from a file or an older save, so that a later giving-up removes it."""
        heard_of = session.id in self.given_up or self.profile.finished(session.id)
        session.set_flag(RESTORED, not heard_of)

    def knows_of(self, game: str) -> bool:
        """Whether it holds a copy of the game, or has dealt with one."""
        held = any(session.id == game for session in self.games.values())
        return held or game in self.given_up or self.profile.finished(game)

    def fill_free_slots(self) -> None:
        """A game that waits beside a slot moves in once that is free."""
        for slot in reversed(list(self.games)):
            if (home := home_of(slot)) not in self.games:
                self.games = {home if at == slot else at: game for at, game in self.games.items()}
                self.last = home if self.last == slot else self.last

    def take_out(self, slot: str) -> GameSession | None:
        if self.last == slot:
            self.last = None
        return self.games.pop(slot, None)

    def note_progress(self, session: GameSession) -> None:
        if progress := session.mode.progress(
            session.record, session.game, self.profile, self.today
        ):
            self.profile = self.profile.merged(progress)

    def finish(self, session: GameSession) -> None:
        before, record, game = self.profile, session.record, session.game
        self.profile = finishing(before, self.writer, record, game, self.today)
        if self.profile is before:
            return
        if best := session.mode.best(record, before):
            session.set_flag(f"{BEST_BEFORE}{best.figure}", True)
        if game.ended:
            session.flags |= honours(record, before, self.profile)
        # The game of a best time is kept only to be raced.
        if ranking := ranking_of(record, game) or times_list_of(record, game):
            merit = merit_of(ranking, game.position.tally.pairs, game.score, game.ms)
            self.bests.offer(ranking, session.written(), merit, self.profile.heads(ranking, record))

    def detour_on(self, board: Board) -> str | None:
        """The slot of the latest detour that began with this deal."""
        latest_first = filter(is_detour, reversed(self.games))
        return next((slot for slot in latest_first if self.games[slot].record.board == board), None)
