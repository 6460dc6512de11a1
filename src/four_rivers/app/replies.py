"""What the page is told. The page's TypeScript types are generated from these."""

from typing import Literal, TypedDict

from four_rivers.app.commands import Choice, Waters
from four_rivers.engine.channels import Path
from four_rivers.engine.dealer.deals import Grade
from four_rivers.engine.game import Outcome, State
from four_rivers.engine.scoring import Lack
from four_rivers.engine.solver.finding import Verdict
from four_rivers.engine.terms import Mode, Tool
from four_rivers.engine.tiles import Cell, Mark

Errand = Literal["deal", "shuffle", "hint", "rewind", "review"]
Excuse = Literal[
    "none_left", "no_pair", "no_match_made", "same_table", "not_lost", "never_winnable"
]


class TileView(TypedDict):
    """A tile keeps its id when it falls. `freed_by` lists what would free a held tile."""

    id: int
    cell: Cell
    face: str
    kind: str
    mark: Mark
    sign: str
    held: bool
    freed_by: list[int]


class BoardView(TypedDict):
    height: int
    width: int
    falls: bool
    tiles: list[TileView]
    rocks: list[Cell]
    ice: list[Cell]


class PairView(TypedDict):
    tiles: tuple[int, int]
    path: Path


class HintView(TypedDict):
    pair: PairView
    verdict: Verdict


class ClockView(TypedDict):
    elapsed_ms: int
    limit_ms: int | None
    running: bool


class ComboView(TypedDict):
    streak: int
    multiplier: str
    since_ms: int
    until_ms: int


class ToolView(TypedDict):
    """`left` is None where there is no end to them."""

    tool: Tool
    left: int | None
    usable: bool


class MedalGoal(TypedDict):
    medal: int
    before_ms: int
    combo: int | None


class LogView(TypedDict):
    """The Navigator's Log: what was done, and the points for each part."""

    pairs: int
    pair_points: int
    direct_paths: int
    path_points: int
    streak_points: int
    max_combo: int
    max_combo_points: int
    seconds_left: int
    time_points: int
    next_medal: MedalGoal | None
    lacked: list[Lack]


class GameView(TypedDict):
    id: str
    mode: Mode
    state: State
    outcome: Outcome
    board: BoardView
    pairs: list[PairView]
    selected: int | None
    armed: bool
    hint: HintView | None
    clock: ClockView
    score: int
    combo: ComboView | None
    medals: int | None
    rack: list[ToolView]
    free_shuffle: bool
    rewind_offered: bool
    sense: Verdict | None
    log: LogView | None


class Mistake(TypedDict):
    """The move that lost the table, and one that would have kept it."""

    step: int
    proven: bool
    better: PairView


class ReviewView(TypedDict):
    """The table before a step of the game, and what was then done."""

    step: int
    last_step: int
    board: BoardView
    open_pairs: int
    score: int
    done: Literal["match", "firecracker", "shuffle"] | None
    move: PairView | None
    mistakes: list[Mistake]


class Unfinished(TypedDict):
    slot: str
    detour: bool
    begun: bool
    mode: Mode
    tiles_left: int
    clock: ClockView


class Briefing(TypedDict):
    """What a mode offers. `choice` is what a player gets before choosing."""

    choice: Choice
    grades: list[Grade]
    waters: list[Waters]
    tiles: int
    limit_ms: int | None
    medals: list[MedalGoal]
    rack: list[ToolView]


class Waiting(TypedDict):
    errand: Errand
    steps: int


class View(TypedDict):
    briefings: list[Briefing]
    unfinished: list[Unfinished]
    last_slot: str | None
    game: GameView | None
    review: ReviewView | None
    waiting: Waiting | None


class Cleared(TypedDict):
    event: Literal["matched", "blasted"]
    pair: PairView
    points: int


class Blocked(TypedDict):
    event: Literal["blocked"]
    path: Path
    blockers: list[Cell]


class Held(TypedDict):
    event: Literal["held"]
    tile: int


class WentBack(TypedDict):
    event: Literal["undone", "rewound"]
    moves: int


class Unspent(TypedDict):
    event: Literal["unspent"]
    tool: Tool | Literal["rewind"]
    excuse: Excuse


class Happened(TypedDict):
    event: Literal["dealt", "shuffled", "bad_link"]


class Unreadable(TypedDict):
    event: Literal["save_damaged", "save_newer"]
    cause: str


Event = Cleared | Blocked | Held | WentBack | Unspent | Happened | Unreadable


class Reply(TypedDict):
    """`save` is None where it has not changed, and `view` where the save could not be read."""

    view: View | None
    events: list[Event]
    save: dict[str, object] | None
