"""What an attempt is played under: its mode, limit, rack and combo target."""

from typing import Literal, NamedTuple, get_args

Mode = Literal["timed", "stopwatch", "zen"]
Tool = Literal["hint", "shuffle", "undo", "firecracker"]
MODES: tuple[Mode, ...] = get_args(Mode)
TOOLS: tuple[Tool, ...] = get_args(Tool)
TOOL_NAMES = {"hint": "Compass", "shuffle": "Shuffle", "undo": "Reed", "firecracker": "Firecracker"}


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


class Terms(NamedTuple):
    mode: Mode
    seconds: int | None = None
    rack: Rack = DEFAULT_RACK
    combo_target: int = DEFAULT_COMBO_TARGET

    @property
    def limit_ms(self) -> int | None:
        return None if self.seconds is None else 1000 * self.seconds
