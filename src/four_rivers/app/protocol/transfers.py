"""What the page can ask about sync and files, and what it is told of them."""

from typing import Literal, NotRequired, TypedDict

from four_rivers.modes.base.descriptions import Message


class Pack(TypedDict):
    """Make the request for a sync. A `fresh` one is the first for its account."""

    do: Literal["pack"]
    fresh: bool
    with_clocks: bool


class Merge(TypedDict):
    """The server's answer to a sync, and whether a game is on screen."""

    do: Literal["merge"]
    answer: str
    at_table: bool


class Entered(TypedDict):
    """What the server made of the best record of a ranking. One that it refused has no `merit`."""

    do: Literal["entered"]
    ranking: str
    kept: bool
    merit: int | None


class Export(TypedDict):
    """The best records by ranking: those that the page keeps, and those of the account."""

    do: Literal["export"]
    bests: dict[str, object]
    entries: NotRequired[dict[str, object]]


class Import(TypedDict):
    """Merge an exported file in. Its bytes cross as base64."""

    do: Literal["import"]
    base64: str


class Written(TypedDict):
    """The body of a sync's request."""

    note: Literal["written"]
    text: str


class Exported(TypedDict):
    """The file's text. It counts the best records and games that it had no room for."""

    note: Literal["exported"]
    text: str
    bests_left_out: int
    games_left_out: int


class Merged(TypedDict):
    """What became of the game on the table.

    It is `overtaken` if it has given way to another device's. If that leaves the table empty,
    `elsewhere` says why: it ended there, or went on in a way that needs a newer version.
    """

    note: Literal["merged"]
    overtaken: bool
    elsewhere: Literal["finished", "given_up", "newer"] | None


class Noted(TypedDict):
    """The answer to `entered`."""

    note: Literal["noted"]


class NotMerged(TypedDict):
    """An answer or a file was refused, and nothing has changed."""

    note: Literal["unreadable", "newer"]
    why: Message


class SyncStatus(TypedDict):
    """How the save stands with the server.

    `unsent` says that a sync is due, and `entry_due` names a ranking whose best record is to be
    entered. `needs_update` says that the save holds something of a later version.
    """

    unsent: bool
    entry_due: str | None
    games_not_synced: int
    needs_update: bool


Transfer = Pack | Merge | Entered | Export | Import
# How a transfer has ended.
Note = Written | Exported | Merged | Noted | NotMerged
