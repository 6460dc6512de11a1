"""The names of accounts and devices."""

import secrets
import unicodedata

from four_rivers.server.limits import NAME_LETTERS
from four_rivers.server.refusal import Refusal

_MOODS = "Amber Autumn Bronze Dawn Drifting Ink Jade Misty Moonlit Quiet Silver Swift"
_CREATURES = (
    "Carp Crane Dolphin Dragon Egret Firefly Heron Kingfisher Otter Sturgeon Swallow Turtle"
)
# Some scripts and emoji are spelt with these.
_JOINERS = "\u200c\u200d"


def made_up_name() -> str:
    mood, creature = secrets.choice(_MOODS.split()), secrets.choice(_CREATURES.split())
    return f"{mood} {creature} {10 + secrets.randbelow(90)}"


def tidied(name: str) -> str:
    """Markup stays as it is typed. What could hide or turn other text is refused."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not 1 <= len(name) <= NAME_LETTERS or not name.strip(_JOINERS + " "):
        raise Refusal("bad_input", f"a name has 1 to {NAME_LETTERS} characters")
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter not in _JOINERS:
            raise Refusal(
                "bad_input", f"a name cannot hold the control character U+{ord(letter):04X}"
            )
    return name
