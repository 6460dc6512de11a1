"""Torrent Race: as many pairs as can be matched before the flood, on ever larger tables."""

from four_rivers.engine.formats.record import Record
from four_rivers.engine.game.game import Game
from four_rivers.engine.game.rules import Race, Rack, Rules
from four_rivers.engine.grades import Grade
from four_rivers.modes.base.descriptions import Backdrop, Choice, Message, PersonalBest, message
from four_rivers.modes.base.mode import Mode
from four_rivers.modes.base.plan import CLASSIC_SIZE, DealSpec, Plan, table_seed
from four_rivers.player.profile import Profile

RACE = Race(ms_a_pair=3000, longest_ms=600_000)
RULES = Rules("torrent", seconds=120, rack=Rack(), race=RACE, for_coins=False)
_MINUTES = RACE.longest_ms // 60_000
# The last comes again and again.
_TABLES: tuple[tuple[str, Grade], ...] = (
    ("6x4", "gentle"),
    ("8x6", "gentle"),
    ("12x8", "fair"),
    (CLASSIC_SIZE, "fair"),
)


class Torrent(Mode):
    """The speed mode."""

    id = picture = ranking = "torrent"
    rules = RULES

    def plan(self, choice: Choice, profile: Profile, today: int) -> Plan:
        return Plan(RULES, DealSpec.of(*_TABLES[0]))

    def table(self, record: Record, number: int) -> DealSpec:
        size, grade = _TABLES[min(number, len(_TABLES) - 1)]
        return DealSpec.of(size, grade, table_seed(record, number))

    def note(self, rules: Rules) -> Message:
        return message("rules.torrent.note", seconds=RACE.ms_a_pair // 1000, minutes=_MINUTES)

    def backdrop(self, record: Record) -> Backdrop:
        return "flood"

    def standing_notice(self, game: Game) -> Message | None:
        at_longest = game.limit_ms == RACE.longest_ms and not game.over
        return message("mode.torrent.at_longest", minutes=_MINUTES) if at_longest else None

    def headline(self, game: Game) -> Message:
        if game.limit_ms != RACE.longest_ms:
            return super().headline(game)
        return message("mode.torrent.outlasted", minutes=_MINUTES, pairs=game.position.tally.pairs)

    def log_picture(self) -> str:
        return self.picture

    def personal_bests(self, profile: Profile) -> list[PersonalBest]:
        races = [race for race in profile.bests.get(self.ranking, ()) if race.pairs]
        label = message("mode.torrent.name")
        return [{"label": label, "figure": race.pairs, "unit": "pairs"} for race in races[:1]]
