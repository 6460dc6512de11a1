"""One stage of the campaign, and its deals."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from four_rivers.campaign.features import Feature, features_of
from four_rivers.campaign.rivers import River, place_of
from four_rivers.engine.board.board import AnyMove, Board
from four_rivers.engine.dealer.deals import dealing
from four_rivers.engine.dealer.proof import Deal, proven
from four_rivers.engine.errors import BoardError
from four_rivers.engine.game.rules import Rules, Tool
from four_rivers.engine.grades import Grade
from four_rivers.engine.jobs import Sliced
from four_rivers.engine.rng import check_seed
from four_rivers.engine.solver.search import solving

Tip = Literal["perimeter", "channels", "quads", "hubs"]
TIPS: tuple[Tip, ...] = get_args(Tip)
# Estimates, at the pace of the economy benchmark's player.
SECONDS_A_PAIR, PUZZLE_SECONDS_A_PAIR, PERCENT_TO_A_GOAL = 6, 8, 75


# What a lesson's step waits for: a match, a tool, or with None the end of the game.
Step = AnyMove | Tool | None


def minutes_for(layout: Board, seconds_a_pair: int = SECONDS_A_PAIR) -> int:
    """About how long an unhurried player takes."""
    seconds = len(layout.tiles()) // 2 * seconds_a_pair
    if layout.goal != "clear":
        seconds = seconds * PERCENT_TO_A_GOAL // 100
    return max(1, (seconds + 30) // 60)


class StageError(BoardError):
    """A stage file that cannot be used. A fault of the whole file is given its first line."""

    def __init__(self, text: str, line: int = 1) -> None:
        super().__init__(text)
        self.line = line


@dataclass(frozen=True)
class Stage:
    """A stage. A lesson has `faces`, and a puzzle a `seed`: either fixes the deal.

    `name` is for the command line. What a player reads of a stage is in the page's catalogue.
    """

    id: str
    name: str
    rules: Rules
    grade: Grade
    layout: Board
    faces: Board | None = None
    seed: int | None = None
    steps: tuple[Step, ...] = ()
    tip: Tip | None = None
    artifact: str | None = None
    # How many tiles a kind has, in a small set.
    copies: int | None = None

    @property
    def river(self) -> River:
        return place_of(self.id).river

    @property
    def number(self) -> int:
        return place_of(self.id).number

    @property
    def pairs(self) -> int:
        return len(self.layout.tiles()) // 2

    @cached_property
    def features(self) -> list[Feature]:
        return features_of(self.layout, self.copies)

    @property
    def minutes(self) -> int:
        pace = PUZZLE_SECONDS_A_PAIR if self.rules.spare_moves else SECONDS_A_PAIR
        return minutes_for(self.layout, pace)

    @property
    def fixed(self) -> bool:
        return self.faces is not None or self.seed is not None

    def dealing(self, seed: int) -> Sliced[Deal]:
        check_seed(seed)
        try:
            if self.faces is None:
                chosen = seed if self.seed is None else self.seed
                return (yield from dealing(self.layout, chosen, self.grade, self.copies))
            verdict, moves = yield from solving(self.faces)
            if verdict != "winnable":
                raise BoardError("its table cannot be won")
            return proven(self.faces, moves)
        except BoardError as error:
            raise StageError(f"{self.id}.txt: {error}") from None
