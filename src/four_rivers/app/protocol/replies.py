"""What the page is told: the view, the events that led to it, and what to store."""

from typing import Literal, NotRequired, TypedDict

from four_rivers.app.protocol.commands import RackButton
from four_rivers.app.protocol.games import GameView, PairView, ReviewView, StageName, Unfinished
from four_rivers.app.protocol.screens import ScreenView
from four_rivers.app.protocol.transfers import Note, SyncStatus
from four_rivers.engine.board.paths import Path
from four_rivers.engine.board.tiles import Cell

Task = Literal["deal", "table", "shuffle", "buy_back", "hint", "rewind", "review"]
ToolRefusal = Literal[
    "none_left",
    "no_pair",
    "no_match_made",
    "nothing_undone",
    "same_table",
    "not_lost",
    "never_winnable",
]


class Waiting(TypedDict):
    task: Task
    steps: int


class Summary(TypedDict):
    """The journey so far. `tale` is a scroll of the story that waits to be read."""

    coins: int
    cleared: int
    medals: int
    next_stage: StageName | None
    tale: str | None
    grand_master: bool
    run_of_days: int
    cleared_today: bool


class View(SyncStatus):
    """`replay` is a ranking entry that is being watched."""

    summary: Summary
    unfinished: list[Unfinished]
    last_slot: str | None
    game: GameView | None
    review: ReviewView | None
    replay: ReviewView | None
    screen: ScreenView | None
    waiting: Waiting | None


class Cleared(TypedDict):
    event: Literal["matched", "blasted"]
    pair: PairView
    points: int


class Blocked(TypedDict):
    event: Literal["blocked"]
    path: Path
    blockers: list[Cell]
    charged: bool


class Held(TypedDict):
    event: Literal["held"]
    tile: int


class WentBack(TypedDict):
    event: Literal["undone", "rewound"]
    moves: int


class Unspent(TypedDict):
    event: Literal["unspent"]
    tool: RackButton
    refusal: ToolRefusal


class TooDear(TypedDict):
    event: Literal["too_dear"]
    price: int


class Happened(TypedDict):
    event: Literal["dealt", "shuffled", "redone", "bad_link", "game_damaged"]


class Unreadable(TypedDict):
    event: Literal["save_damaged", "save_newer"]
    cause: str


Event = Cleared | Blocked | Held | WentBack | Unspent | TooDear | Happened | Unreadable


class SaveChange(TypedDict):
    """The save is `fields` with the `games` of all `slots`. Only what has changed is sent.

    `bests` are new best records, by ranking, to keep beside the save.
    """

    fields: dict[str, object]
    slots: list[str]
    games: dict[str, object]
    bests: dict[str, object]


class Reply(TypedDict):
    """`save` is None where it has not changed, and `view` where the save could not be read."""

    view: View | None
    events: list[Event]
    save: SaveChange | None
    note: NotRequired[Note]
