"""A mode that the game does not have: as many pairs as can be cleared in 60 seconds."""

from four_rivers.engine.game.rules import Race, Rack, Rules
from four_rivers.modes.base.mode import Mode
from four_rivers.modes.base.plan import DealSpec, Plan

RULES = Rules("sprint", 60, Rack(), race=Race(ms_a_pair=0, longest_ms=60_000), for_coins=False)


class Sprint(Mode):
    """A race on one size of table, with no time added."""

    id = "sprint"
    picture = "lantern"
    rules = RULES
    ranking = "race-sprint"

    def plan(self, choice, profile, today):
        return Plan(RULES, DealSpec.of("8x6", "gentle"))
