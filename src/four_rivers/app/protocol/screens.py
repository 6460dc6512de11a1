"""The screens outside a game. The view holds only the one that is being looked at."""

from typing import Literal, TypedDict

from four_rivers.app.protocol.commands import Choice
from four_rivers.app.protocol.games import MedalGoal, StageName, ToolView
from four_rivers.campaign.rivers import River
from four_rivers.campaign.stage import Tip
from four_rivers.engine.dealer.deals import Grade
from four_rivers.engine.game.rules import Mode

Obstacle = Literal["rocks", "falls", "locks", "ice"]
Landmark = Literal["lesson", "puzzle", "vault"]


class Outline(TypedDict):
    """A layout in the letters of a stage file."""

    rows: list[str]
    tiles: int
    obstacles: list[Obstacle]


class BestView(TypedDict):
    day: int
    pairs: int
    ms: int
    score: int


class StageBrief(StageName):
    """`needs` is the stage to clear before this one opens."""

    story: str
    tip: Tip | None
    landmark: Landmark | None
    needs: StageName | None
    can_relax: bool
    medals: int
    score: int | None


class Day(TypedDict):
    day: int
    mark: Literal["kept", "cleared", "open", "future"]


class Calendar(TypedDict):
    """Four weeks from a Monday, which need not hold the chosen day.

    `first_try` says that the chosen day has not been begun, and `keeps_run` that clearing it now
    would add it to the run of days.
    """

    days: list[Day]
    today: int
    chosen: int
    first_try: bool
    keeps_run: bool


class Options(TypedDict):
    """What may be chosen, and what is."""

    sizes: list[str]
    stages: list[StageName]
    grades: list[Grade]
    can_fall: bool
    layout: str
    grade: Grade


class Briefing(TypedDict):
    screen: Literal["briefing"]
    choice: Choice
    mode: Mode
    fixed: bool
    outline: Outline
    limit_ms: int | None
    spare_moves: int | None
    medals: list[MedalGoal]
    rack: list[ToolView]
    bests: list[BestView]
    ranking: str | None
    stage: StageBrief | None
    calendar: Calendar | None
    options: Options | None


class NoSuchTable(TypedDict):
    screen: Literal["no_such_table"]


class MapNode(StageName):
    landmark: Landmark | None
    open: bool
    medals: int


class RiverView(TypedDict):
    """One river of the map. `gate` opens it, and `tales` are its scrolls that have been read."""

    river: River
    gate: StageName | None
    cleared: int
    medals: int
    nodes: list[MapNode]
    tales: list[str]


class MapView(TypedDict):
    screen: Literal["map"]
    rivers: list[RiverView]


class ArtifactView(TypedDict):
    artifact: str
    vault: StageName
    found: bool


class ArtifactSet(TypedDict):
    river: River
    finds: list[ArtifactView]
    style: str
    complete: bool


class Collection(TypedDict):
    screen: Literal["collection"]
    sets: list[ArtifactSet]


class ShopItem(TypedDict):
    """One that is not owned has a price, or a river whose artifacts unlock it."""

    id: str
    owned: bool
    price: int | None
    river: River | None


class Shop(TypedDict):
    screen: Literal["shop"]
    styles: list[ShopItem]
    lacquers: list[ShopItem]


class BestTime(TypedDict):
    stopwatch: bool
    layout: str
    grade: Grade
    ms: int


class Statistics(TypedDict):
    """Two numbers are so many of so many. A line has a point for each recent game, oldest first.

    Nobody wins a race, so `played` counts only the other games.
    """

    screen: Literal["statistics"]
    played: int
    won: int
    races: int
    pairs: int
    ms: int
    stages: tuple[int, int]
    medals: tuple[int, int]
    artifacts: tuple[int, int]
    max_combo: int
    longest_run: int
    best_stage: tuple[StageName, int] | None
    best_race: BestView | None
    best_times: list[BestTime]
    medal_line: list[int]
    pace_line: list[int]


ScreenView = Briefing | NoSuchTable | MapView | Collection | Shop | Statistics
