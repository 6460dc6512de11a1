"""What the page can ask. The page's TypeScript types are generated from these."""

from typing import Literal, TypedDict

from four_rivers.engine.dealer.deals import Grade
from four_rivers.engine.terms import Mode, Tool

Waters = Literal["open", "rocks", "falls", "locks", "ice"]


class Choice(TypedDict):
    mode: Mode
    grade: Grade
    waters: Waters


class Load(TypedDict):
    """The first command. `seed` and `writer` are random: all deals and game ids come from them."""

    do: Literal["load"]
    save: object
    seed: int
    writer: str


class Start(TypedDict):
    """`prepare` only begins the deal, while the player reads the briefing."""

    do: Literal["start", "prepare"]
    choice: Choice


class FollowLink(TypedDict):
    """A reload shows the link's game even if it is finished; otherwise that is dealt again."""

    do: Literal["follow_link"]
    seed: str
    reloaded: bool


class Resume(TypedDict):
    do: Literal["resume"]
    slot: str


class Retry(TypedDict):
    do: Literal["retry"]
    same_deal: bool


class Stamp(TypedDict):
    """The game that a command was meant for, and its play time then."""

    game: str
    ms: int


class Tap(Stamp):
    do: Literal["tap"]
    tile: int


class Use(Stamp):
    do: Literal["use"]
    tool: Tool | Literal["rewind"]


class Tick(Stamp):
    do: Literal["tick"]


class ReviewStep(TypedDict):
    do: Literal["review_step"]
    step: int


class Order(TypedDict):
    do: Literal["cancel", "review", "end_review", "play_on"]


Command = Load | Start | FollowLink | Resume | Retry | Tap | Use | Tick | ReviewStep | Order
