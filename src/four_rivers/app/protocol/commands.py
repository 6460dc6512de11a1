"""What the page can ask."""

from typing import Literal, NotRequired, TypedDict

from four_rivers.app.protocol.editor import Editing, PlayTable
from four_rivers.app.protocol.transfers import Transfer
from four_rivers.engine.board.tiles import Cell
from four_rivers.engine.game.rules import Tool
from four_rivers.modes.base.descriptions import Choice

RackButton = Literal[Tool, "rewind", "redo"]
Looked = Literal[
    "map",
    "collection",
    "shop",
    "statistics",
    "today",
    "challenge",
    "ghosts",
    "puzzle_book",
    "puzzle_example",
    "tables",
    "editor",
]


class Load(TypedDict):
    """The first command. `seed` and `writer` are random, and all deals come from the seed.

    `saves` are the stored saves as JSON texts, the latest first, and `torn` says that a still later
    one is missing. `bests` names the rankings whose best record the page keeps. `today` is the
    local date, as days since 1 January 1970. `at_table` says that the page shows the last game, so
    the reply need not wait for the others.
    """

    do: Literal["load"]
    saves: list[str]
    torn: bool
    bests: list[str]
    seed: int
    writer: str
    today: int
    at_table: NotRequired[bool]


class NewDay(TypedDict):
    """The local date has changed."""

    do: Literal["new_day"]
    today: int


class Start(TypedDict):
    """`start` deals a game. `brief` shows the briefing, and deals ahead meanwhile.

    `then_race` is the route of a race that the game's Log is to lead to.
    """

    do: Literal["start", "brief"]
    choice: Choice
    then_race: NotRequired[str]


class StartRace(TypedDict):
    """Race the ghost in a race code. `name` is whose it is, or empty."""

    do: Literal["race"]
    code: str
    name: str


class Look(TypedDict):
    """Put this screen's content in the view.

    `today` takes the chosen `day` and a day of the month on show. `challenge` takes a race's `code`
    and `name`. `ghosts` takes the `lists` of which a player has the best game, or else the save's.
    `puzzle_example` takes a theme's `name`.
    """

    do: Literal["look"]
    at: Looked | None
    day: NotRequired[int]
    shown_day: NotRequired[int]
    code: NotRequired[str]
    name: NotRequired[str]
    lists: NotRequired[list[str]]


class StockPuzzles(TypedDict):
    """The puzzle file, which the page fetches before the first `OpenPuzzle`."""

    do: Literal["stock_puzzles"]
    text: str


class OpenPuzzle(TypedDict):
    """Play the puzzle with an `id`, that of a `day`, or else the next of a `series`.

    A series is a theme, "failed", or empty for all. Without one, that of the last puzzle goes on.
    """

    do: Literal["puzzle"]
    id: NotRequired[str]
    day: NotRequired[int]
    series: NotRequired[str]


class FollowLink(TypedDict):
    """Play a link's deal. A reload shows the game even if it is finished."""

    do: Literal["follow_link"]
    seed: str
    grade: str | None
    layout: str | None
    reloaded: bool


class Resume(TypedDict):
    """Put a kept game on the table."""

    do: Literal["resume"]
    slot: str


class Retry(TypedDict):
    """Replace the game on the table with another like it."""

    do: Literal["retry"]
    same_deal: bool
    relaxed: NotRequired[bool]


class Onward(TypedDict):
    """Deal with no briefing: what Home offers for `play`, and the game that follows for `go_on`."""

    do: Literal["play", "go_on"]
    relaxed: bool


class Moment(TypedDict):
    """The game that a command was meant for, and its play time then."""

    game: str
    ms: int


class Tap(Moment):
    """A tile is pressed. It is named by its id, so a tap follows a tile that is falling."""

    do: Literal["tap"]
    tile: int


class SlideTo(Moment):
    """A tile is slid to a corner. With no `partner`, whichever it meets there."""

    do: Literal["slide"]
    tile: int
    corner: Cell
    partner: int | None


class Use(Moment):
    """A button of the rack is pressed."""

    do: Literal["use"]
    tool: RackButton


class Signal(Moment):
    """The commands in a game that need no more than their name.

    `agree` and `decline` answer a question. `put_down` lets go of the chosen tile and the
    Firecracker. `ignore_warning` plays on at a table that will jam. `solve` opens a puzzle's
    solution as a review.
    """

    do: Literal[
        "tick",
        "agree",
        "decline",
        "put_down",
        "ignore_warning",
        "buy_back",
        "drop_limit",
        "solve",
        "pause",
        "unpause",
    ]


class BuyItem(TypedDict):
    """Buy a tile style, a lacquer or a piece of the garden."""

    do: Literal["buy_item"]
    item: str


class ReadTale(TypedDict):
    """A part of the story has been read."""

    do: Literal["read_tale"]
    tale: str


class ReviewStep(TypedDict):
    """Go to a step of the review, or of the replay that is being watched."""

    do: Literal["review_step"]
    step: int


class Bare(TypedDict):
    """The commands that need no more than their name."""

    do: Literal["cancel", "review", "end_review", "play_on", "as_puzzle", "skip_lessons"]


class GiveUp(TypedDict):
    """Drop one of the games that two devices played apart."""

    do: Literal["give_up"]
    slot: str


class Watch(TypedDict):
    """Step through a ranking entry's record, or with none stop."""

    do: Literal["watch"]
    record: object


InGame = Tap | SlideTo | Use | Signal
Browse = NewDay | Look | BuyItem | ReadTale | ReviewStep | Watch | StockPuzzles
Linked = StartRace | FollowLink | OpenPuzzle | PlayTable
ChooseGame = Start | Linked | Resume | Retry | Onward | GiveUp | Bare
Command = Load | InGame | Browse | ChooseGame | Editing | Transfer
