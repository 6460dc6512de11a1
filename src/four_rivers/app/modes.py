"""The modes on offer, and the tables that they are played on."""

from four_rivers.app.commands import Waters
from four_rivers.engine.board import Board
from four_rivers.engine.dealer.deals import Grade
from four_rivers.engine.layouts import CLASSIC, drawn, rectangle
from four_rivers.engine.terms import Mode, Terms

FIRST_GRADE: Grade = "fair"
LINK_GRADE: Grade = "standard"

TERMS: dict[Mode, Terms] = {
    "timed": Terms("timed", seconds=300),
    "stopwatch": Terms("stopwatch"),
    "zen": Terms("zen"),
}
SLOT_OF: dict[Mode, str] = {"timed": "classic", "stopwatch": "classic", "zen": "zen"}

_RAPIDS = """
    oooooooooooo
    oooooooooooo
    ooXXooooXooo
    oooXoooooooo
    oooooooooooo
    oooooXXooooo
    oooooXXoooXo
    oXoooooooooo
    oooooooooooo
    ooooooooXooo
    oooXooooXXoo
    oooooooooooo
"""
_TWIN_VAULTS = """
    oooooooooooo
    oaoooooooooo
    ooooooAAAAoo
    ooooooAooAoo
    ooobooAooAoo
    ooooooAAAAoo
    ooBBBBoooooo
    ooBooBooaooo
    ooBooBoooooo
    ooBBBBoooooo
    oooooooooobo
    oooooooooooo
"""
_THAWING_RING = """
    ~~oooooooo~~
    ~oooooooooo~
    oooo****oooo
    ooo**oo**ooo
    oo**oooo**oo
    oo*oo~~oo*oo
    oo*oo~~oo*oo
    oo**oooo**oo
    ooo**oo**ooo
    oooo****oooo
    ~oooooooooo~
    ~~oooooooo~~
"""
LAYOUTS: dict[Waters, Board] = {
    "open": CLASSIC,
    "rocks": drawn(_RAPIDS),
    "falls": rectangle(12, 12, falls=True),
    "locks": drawn(_TWIN_VAULTS),
    "ice": drawn(_THAWING_RING),
}
