"""A 12x12 layout with each obstacle."""

from four_rivers.engine.board.layouts import CLASSIC, drawn, rectangle
from four_rivers.engine.board.movement import FALLS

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
LAYOUTS = {
    "open": CLASSIC,
    "rocks": drawn(_RAPIDS),
    "falls": rectangle(12, 12, FALLS),
    "locks": drawn(_TWIN_VAULTS),
    "ice": drawn(_THAWING_RING),
}
