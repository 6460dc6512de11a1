"""What a search found out."""

from typing import Literal, NamedTuple

from four_rivers.engine.board.tiles import Move

Verdict = Literal["winnable", "lost", "unknown"]


class Finding(NamedTuple):
    """A verdict. `moves` clears a winnable table, and is an undecided search's best line."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


LOST = Finding("lost")
