"""A ranking's public name, and the key that it is stored under."""

from four_rivers.modes.rankings import ranking_key
from four_rivers.server.refusal import Refusal


def key_of(name: str) -> str:
    if key := ranking_key(name):
        return key
    raise Refusal("no_such_ranking", "there is no such ranking; lessons and puzzles have none")


def name_of(key: str) -> str:
    return key.partition("@")[0]
