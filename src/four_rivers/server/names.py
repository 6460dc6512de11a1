"""The names of accounts and devices."""

import re
import secrets
import unicodedata
from collections.abc import Collection
from itertools import count

from four_rivers.server.limits import NAME_LETTERS
from four_rivers.server.refusal import Refusal

_MOODS = "Amber Autumn Bronze Dawn Drifting Ink Jade Misty Moonlit Quiet Silver Swift"
_CREATURES = (
    "Carp Crane Dolphin Dragon Egret Firefly Heron Kingfisher Otter Sturgeon Swallow Turtle"
)
_RANDOM = re.compile(f"({_MOODS.replace(' ', '|')}) ({_CREATURES.replace(' ', '|')}) [1-9][0-9]")
# Some scripts and emoji are spelt with these.
_JOINERS = "\u200c\u200d"
# The flags of England, Scotland and Wales are spelt with invisible tags.
_TAGGED_FLAG = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f")
# Unicode counts these as letters or symbols, or reserves them, but they draw nothing: the Hangul
# fillers, the Braille blank, a few other blanks, and the unassigned default ignorables.
_BLANKS = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\u303f\ufffc\U00013441\U00013442\U0001d159"
    "\u2065\ufff0-\ufff8\U000e0000\U000e0002-\U000e001f\U000e0080-\U000e00ff\U000e01f0-\U000e0fff]"
)


def random_name() -> str:
    mood, creature = secrets.choice(_MOODS.split()), secrets.choice(_CREATURES.split())
    return f"{mood} {creature} {10 + secrets.randbelow(90)}"


def is_random(name: str) -> bool:
    return bool(_RANDOM.fullmatch(name))


def clean_name(name: str) -> str:
    """Normalize a name. Control characters, which can hide or reverse text, are refused.

    Markup is kept as typed, since the page shows names as text.
    """
    name = " ".join(_BLANKS.sub(" ", unicodedata.normalize("NFC", name)).split())
    for letter in _TAGGED_FLAG.sub("", name):
        if unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter not in _JOINERS:
            character = f"U+{ord(letter):04X}"
            cause = f"a name cannot hold the control character {character}"
            raise Refusal("name_control_character", cause, {"character": character})
    if len(name) > NAME_LETTERS or not any(map(_is_visible, name)):
        cause = f"a name has 1 to {NAME_LETTERS} characters that can be seen"
        raise Refusal("name_length", cause, {"most": NAME_LETTERS})
    return name


def _is_visible(letter: str) -> bool:
    """Whether it shows by itself. Marks, variation selectors and joiners only modify a letter."""
    return letter not in f" {_JOINERS}" and not unicodedata.category(letter).startswith("M")


def numbered(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if it is taken."""
    others = (f"{name[: NAME_LETTERS - len(f' {n}')].rstrip()} {n}" for n in count(2))
    return next(other for other in others if other not in taken) if name in taken else name
