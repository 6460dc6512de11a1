"""A new deal of any layout, at one of four grades."""

from typing import Literal, get_args

from four_rivers.engine.board import Board
from four_rivers.engine.dealer.forwards import dress, find_route
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.dealer.uniform import Shuffler
from four_rivers.engine.dice import Dice
from four_rivers.engine.errors import BoardError
from four_rivers.engine.layouts import CLASSIC
from four_rivers.engine.slices import Sliced, finish
from four_rivers.engine.tiles import KINDS

Grade = Literal["gentle", "fair", "standard", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

# In a deal built forwards, how often in ten a pair may touch. Touching pairs forgive mistakes.
TOUCHING = {"gentle": 2, "fair": 2, "standard": 1, "hard": 0}
TOUCHING_WITH_FALLS = {"gentle": 10, "fair": 6, "standard": 3, "hard": 0}
# Uniform shuffles to try before building forwards. A layout with no obstacle yields long before
# the first figure; one with obstacles may never.
SHUFFLES = 5000
SHUFFLES_WITH_OBSTACLES = 60


def deal(seed: int, grade: Grade = "standard") -> Deal:
    """The classic table that this seed and grade deal, with a solution."""
    return finish(dealing(CLASSIC, seed, grade))


def dealing(layout: Board, seed: int, grade: Grade) -> Sliced[Deal]:
    """Fill a layout's tiles with faces that can be cleared. Raises `BoardError` if none can."""
    if grade not in GRADES:
        raise ValueError(f"a grade is one of {', '.join(GRADES)}, not {grade!r}")
    dice = Dice(seed)
    kinds = _draw_kinds(len(layout.tiles()), dice)
    if grade != "gentle" and not layout.falls:
        shuffler = Shuffler(layout, kinds, dice)
        search = {"fair": shuffler.fair, "standard": shuffler.standard, "hard": shuffler.hard}
        plain = not any(piece.mark for piece in layout.pieces.values())
        if found := (yield from search[grade](SHUFFLES if plain else SHUFFLES_WITH_OBSTACLES)):
            return found
    touching = (TOUCHING_WITH_FALLS if layout.falls else TOUCHING)[grade]
    route = yield from find_route(layout, dice, touching)
    if not route.rest.cleared:
        raise BoardError(f"no deal clears this layout: the tile at {route.rest.tiles()[0]} stays")
    pairs = [pair for faces in kinds for pair in zip(faces[::2], faces[1::2], strict=True)]
    return dress(layout, route, dice.shuffled(pairs))


def _draw_kinds(tiles: int, dice: Dice) -> list[list[str]]:
    """Whole kinds from the set, and one pair if the count needs it."""
    if tiles % 2 or tiles > 4 * len(KINDS):
        raise BoardError(f"a layout holds an even number of tiles, at most 144, not {tiles}")
    kinds = zip(range(tiles, 0, -4), dice.draw(KINDS.values()), strict=False)
    return [dice.shuffled(faces)[:wanted] for wanted, faces in kinds]
