"""What the page can ask."""

from typing import Literal, NotRequired, TypedDict

from four_rivers.engine.dealer.deals import Grade
from four_rivers.engine.terms import Tool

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


class Load(TypedDict):
    """The first command. All deals come from the random `seed`.

    The random `writer` is taken only by a new save, or by one that is `restored` from a copy.
    `today` is the local date, as days since 1 January 1970.
    """

    do: Literal["load"]
    save: object
    restored: bool
    seed: int
    writer: str
    today: int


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
    """`agree` and `decline` answer what the game is asking."""

    do: Literal["tick", "agree", "decline", "buy_back"]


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


class Pack(TypedDict):
    """Make the parcel for a sync. A `fresh` one is the first for its account."""

    do: Literal["pack"]
    fresh: bool
    with_clocks: bool


class Merge(TypedDict):
    """The server's answer to a parcel, and whether a game is on screen."""

    do: Literal["merge"]
    answer: str
    at_table: bool


class Export(TypedDict):
    """`bests` are the best records that the page keeps beside the save."""

    do: Literal["export"]
    bests: dict[str, object]


class Import(TypedDict):
    do: Literal["import"]
    base64: str


Exchanging = Pack | Merge | Export | Import
InGame = Tap | Use | Signal
Browse = NewDay | Look | BuyWare | ReadTale | ReviewStep | Watch
Steer = Start | FollowLink | Resume | Retry | GiveUp | Bare
Command = Load | InGame | Browse | Steer | Exchanging
