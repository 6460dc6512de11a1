"""What an attempt is played under: its mode, limit, rack and combo target."""

from typing import Literal, NamedTuple, get_args

# "moves" has a move limit in the clock's place, and "relaxed" is a stage without its limit.
Mode = Literal["timed", "stopwatch", "zen", "moves", "lesson", "relaxed", "torrent"]
Tool = Literal["hint", "shuffle", "undo", "firecracker"]
MODES: tuple[Mode, ...] = get_args(Mode)
TOOLS: tuple[Tool, ...] = get_args(Tool)
TOOL_NAMES = {"hint": "Compass", "shuffle": "Shuffle", "undo": "Reed", "firecracker": "Firecracker"}

TORRENT_SECONDS = 120
TORRENT_MS_A_MATCH = 3000
TORRENT_LONGEST_MS = 600_000
BUY_BACK_SECONDS = 60
BUY_BACK_MOVES = 5


class Rack(NamedTuple):
    """A count of each tool."""

    hint: int = 0
    shuffle: int = 0
    undo: int = 0
    firecracker: int = 0

    def of(self, tool: Tool) -> int:
        return self[TOOLS.index(tool)]

    def one_more(self, tool: Tool) -> "Rack":
        return self._replace(**{tool: self.of(tool) + 1})


DEFAULT_RACK = Rack(hint=3, shuffle=1, undo=3, firecracker=1)
DEFAULT_COMBO_TARGET = 8


class Rules(NamedTuple):
    mode: Mode
    seconds: int | None = None
    rack: Rack = DEFAULT_RACK
    combo_target: int = DEFAULT_COMBO_TARGET
    spare_moves: int | None = None

    @property
    def limit_ms(self) -> int | None:
        return None if self.seconds is None else 1000 * self.seconds

    @property
    def rated(self) -> bool:
        """Whether the medals depend on how the table is cleared."""
        return self.mode in ("timed", "moves")

    @property
    def for_coins(self) -> bool:
        """Whether tools and buy-backs are on sale."""
        return self.mode not in ("zen", "lesson", "torrent")

    def relaxed(self) -> "Rules":
        return Rules("relaxed", rack=self.rack) if self.rated else self


TORRENT = Rules("torrent", TORRENT_SECONDS, Rack())
