"""What the page can ask."""

from typing import Literal, NotRequired, TypedDict

from four_rivers.app.protocol.transfers import Transfer
from four_rivers.engine.dealer.deals import Grade
from four_rivers.engine.game.rules import Tool

# What a player chooses at home. Each keeps its own game in progress.
Course = Literal["campaign", "classic", "torrent", "zen", "daily"]
RackButton = Literal[Tool, "rewind", "redo"]


class Choice(TypedDict):
    """What is left out is what a player gets before choosing."""

    course: Course
    stage: NotRequired[str]
    relaxed: NotRequired[bool]
    stopwatch: NotRequired[bool]
    layout: NotRequired[str]
    falls: NotRequired[bool]
    grade: NotRequired[Grade]
    day: NotRequired[int]
    # A day on the calendar's page, where that is not the chosen day's.
    shown_day: NotRequired[int]


class Load(TypedDict):
    """The first command. All deals come from the random `seed`.

    The random `writer` is taken only by a new save, or by one that is `restored` from a copy.
    `today` is the local date, as days since 1 January 1970. `bests` names the rankings whose best
    record the page keeps. `games_before` is JSON text: the games of the save before this one, from
    which a damaged game is taken.
    """

    do: Literal["load"]
    save: object
    restored: bool
    seed: int
    writer: str
    today: int
    bests: NotRequired[list[str]]
    games_before: NotRequired[str]


class NewDay(TypedDict):
    do: Literal["new_day"]
    today: int


class Start(TypedDict):
    """`brief` shows the briefing, and begins the deal while the player reads it."""

    do: Literal["start", "brief"]
    choice: Choice


class Look(TypedDict):
    do: Literal["look"]
    at: Literal["map", "collection", "shop", "statistics"] | None


class FollowLink(TypedDict):
    """A reload shows the link's game even if it is finished; otherwise that is dealt again."""

    do: Literal["follow_link"]
    seed: str
    grade: str | None
    layout: str | None
    reloaded: bool


class Resume(TypedDict):
    do: Literal["resume"]
    slot: str


class Retry(TypedDict):
    do: Literal["retry"]
    same_deal: bool
    relaxed: NotRequired[bool]


class Moment(TypedDict):
    """The game that a command was meant for, and its play time then."""

    game: str
    ms: int


class Tap(Moment):
    do: Literal["tap"]
    tile: int


class Use(Moment):
    do: Literal["use"]
    tool: RackButton


class Signal(Moment):
    """`agree` and `decline` answer what the game is asking.

    `put_down` lets go of the chosen tile and the Firecracker. `ignore_warning` plays on at a table
    that will jam.
    """

    do: Literal[
        "tick", "agree", "decline", "put_down", "ignore_warning", "buy_back", "pause", "unpause"
    ]


class BuyWare(TypedDict):
    do: Literal["buy_ware"]
    ware: str


class ReadTale(TypedDict):
    do: Literal["read_tale"]
    tale: str


class ReviewStep(TypedDict):
    do: Literal["review_step"]
    step: int


class Bare(TypedDict):
    """The commands that need no more than their name."""

    do: Literal["cancel", "review", "end_review", "play_on"]


class GiveUp(TypedDict):
    do: Literal["give_up"]
    slot: str


class Watch(TypedDict):
    """Step through a ranking entry's record, or with none stop."""

    do: Literal["watch"]
    record: object


InGame = Tap | Use | Signal
Browse = NewDay | Look | BuyWare | ReadTale | ReviewStep | Watch
Steer = Start | FollowLink | Resume | Retry | GiveUp | Bare
Command = Load | InGame | Browse | Steer | Transfer
