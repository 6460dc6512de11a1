"""A new deal of any layout, at one of four grades."""

from four_rivers.engine.board.board import Board
from four_rivers.engine.board.layouts import CLASSIC
from four_rivers.engine.board.tiles import KINDS, SET_SIZE
from four_rivers.engine.dealer.grading import Recipe, build
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.dealer.uniform import Shuffler
from four_rivers.engine.errors import BoardError
from four_rivers.engine.grades import GRADES, Grade
from four_rivers.engine.jobs import Sliced, finish
from four_rivers.engine.rng import Rng

FORWARDS = {
    "gentle": Recipe(touching=2, touching_with_falls=10, wins=True, running=5),
    "fair": Recipe(touching=2, touching_with_falls=6, wins=True, running=2),
    "standard": Recipe(touching=1, touching_with_falls=3, wins=False, running=1),
    "hard": Recipe(touching=0, touching_with_falls=0, wins=False, running=5),
}
# Uniform shuffles to try before building forwards. A layout with no obstacle yields long before
# the first figure; one with obstacles may never.
SHUFFLES = 5000
SHUFFLES_WITH_OBSTACLES = 30


def deal(seed: int, grade: Grade = "standard") -> Deal:
    """The classic table that this seed and grade deal, with a solution."""
    return finish(dealing(CLASSIC, seed, grade))


def dealing(layout: Board, seed: int, grade: Grade) -> Sliced[Deal]:
    """Fill a layout's tiles with faces that can be cleared. Raises `BoardError` if none can."""
    if grade not in GRADES:
        raise ValueError(f"a grade is one of {', '.join(GRADES)}, not {grade!r}")
    rng = Rng(seed)
    kinds = _draw_kinds(len(layout.tiles()), rng)
    if grade != "gentle" and not layout.movement.shifts_tiles:
        shuffler = Shuffler(layout, kinds, rng)
        search = {"fair": shuffler.fair, "standard": shuffler.standard, "hard": shuffler.hard}
        plain = not any(piece.mark for piece in layout.pieces.values())
        if found := (yield from search[grade](SHUFFLES if plain else SHUFFLES_WITH_OBSTACLES)):
            return found
    pairs = [pair for faces in kinds for pair in zip(faces[::2], faces[1::2], strict=True)]
    return (yield from build(layout, pairs, FORWARDS[grade], rng))


def _draw_kinds(tiles: int, rng: Rng) -> list[list[str]]:
    """Whole kinds from the set, and one pair if the count needs it."""
    if tiles % 2 or tiles > SET_SIZE:
        raise BoardError(f"a layout holds an even number of tiles, at most 144, not {tiles}")
    kinds = zip(range(tiles, 0, -4), rng.draw(KINDS.values()), strict=False)
    return [rng.shuffled(faces)[:wanted] for wanted, faces in kinds]
