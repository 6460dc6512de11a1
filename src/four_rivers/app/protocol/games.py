"""A game as the page is told of it."""

from typing import Literal, TypedDict

from four_rivers.app.protocol.commands import Course, RackButton
from four_rivers.campaign.rivers import River
from four_rivers.engine.board.paths import Path
from four_rivers.engine.board.tiles import Cell, Mark
from four_rivers.engine.game.game import Outcome, State
from four_rivers.engine.game.rules import Mode, Tool
from four_rivers.engine.game.scoring import Lack
from four_rivers.engine.solver.finding import Verdict

Confirmation = Literal["medal", "last_move", "buy"]
# What a win brings beside medals: a place in a ranking, one among the best times, or Zen's coins.
Forfeit = Literal["ranking", "best", "pay"]
PlayOn = Literal["rewind", "practice"]


class StageName(TypedDict):
    id: str
    river: River
    number: int
    name: str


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
    before_ms: int | None
    moves_left: int | None
    combo: int | None


class Cost(TypedDict):
    """What a press takes. It `spends` a tool from the rack, and puts `medals` out of reach."""

    coins: int
    spends: Tool | None
    moves: int
    medals: int
    forfeits: Forfeit | None


class WayOut(TypedDict):
    tool: RackButton
    cost: Cost


class Asking(TypedDict):
    """What the player must agree to before a tool is used."""

    tool: RackButton
    confirmation: Confirmation
    cost: Cost


class Guide(TypedDict):
    """A lesson's next step, numbered from 1."""

    step: int
    words: str
    pair: PairView | None
    tool: Tool | None


class BuyBackOffer(TypedDict):
    """Where the limit has run out, the `seconds` or spare `moves` that the player will have."""

    price: int
    seconds: int
    moves: int


class Best(TypedDict):
    """A game's place on one of the player's lists, from 1."""

    among: Literal["times", "races", "stage", "classic_ranking"]
    place: int


class Forfeited(TypedDict):
    """What a finished game has not brought."""

    prize: Forfeit
    why: Literal["repeated", "reviewed", "bought", "tools"]


class Reward(TypedDict):
    """What a finished game has brought."""

    coins: int
    artifact: str | None
    style: str | None
    river_opened: River | None
    best: Best | None
    run_of_days: int | None
    next_stage: str | None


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
    bonus_forfeited: bool
    forfeited: Forfeited | None
    next_medal: MedalGoal | None
    lacked: list[Lack]
    reward: Reward | None


class GameView(TypedDict):
    """`link` is the address of its deal, and `fixed` says that there is no other deal of it.

    A race is `at_longest` when a match adds no more time. `will_jam` is the Compass's warning.
    `repeat_forfeits` is what a retry on the same deal gives up.
    """

    id: str
    course: Course
    mode: Mode
    stage: StageName | None
    day: int | None
    link: str | None
    fixed: bool
    state: State
    outcome: Outcome
    board: BoardView
    pairs: list[PairView]
    selected: int | None
    armed: bool
    hint: HintView | None
    asking: Asking | None
    guide: Guide | None
    clock: ClockView
    paused: bool
    at_longest: bool
    moves_left: int | None
    pairs_off: int
    score: int
    combo: ComboView | None
    medals: int | None
    rack: list[ToolView]
    free_shuffle: bool
    free_shuffle_left: bool
    will_jam: bool
    ways_out: list[WayOut]
    repeat_forfeits: Forfeit | None
    rewind_offered: bool
    redo_offered: bool
    relaxed_offered: bool
    buy_back: BuyBackOffer | None
    sense: Verdict | None
    log: LogView | None


class Mistake(TypedDict):
    """The move that lost the table, and one that would have kept it."""

    step: int
    proven: bool
    better: PairView


class ReviewView(TypedDict):
    """The table before a step of the game, and what was then done.

    `play_on` is how play can go on from it, and `forfeits` what a rewind to it gives up.
    """

    step: int
    last_step: int
    ms: int
    takes_ms: int
    board: BoardView
    open_pairs: int
    score: int
    done: Literal["match", "firecracker", "shuffle", "table"] | None
    move: PairView | None
    mistakes: list[Mistake]
    play_on: PlayOn | None
    forfeits: Forfeit | None


class Unfinished(TypedDict):
    """`at_stake` says that a new deal of its course would cost the player something.

    A `rival` shares its course with another game, since two devices went on apart.
    """

    slot: str
    detour: bool
    at_stake: bool
    rival: bool
    lost: bool
    course: Course
    mode: Mode
    stage: StageName | None
    day: int | None
    tiles_left: int
    moves_left: int | None
    clock: ClockView
