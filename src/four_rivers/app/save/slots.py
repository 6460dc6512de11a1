"""The names of the places where games are kept.

Each mode has one *home* slot. A *detour*, which is a game opened from a link or a review,
gets a slot of its own, so that it replaces nothing that the player has begun. A game from another
device whose slot is taken waits beside it.
"""

from collections.abc import Container
from itertools import count

_DETOUR = "detour-"
_BESIDE = "~"


def detour_for(game: str) -> str:
    return _DETOUR + game


def is_detour(slot: str) -> bool:
    return slot.startswith(_DETOUR)


def home_of(slot: str) -> str:
    return slot.partition(_BESIDE)[0]


def free_beside(home: str, taken: Container[str]) -> str:
    return next(slot for number in count(2) if (slot := f"{home}{_BESIDE}{number}") not in taken)
