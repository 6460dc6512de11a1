"""A table as the page sees it. A tile's id is the spot where it was dealt."""

from functools import lru_cache

from four_rivers.app.protocol.games import BoardView, PairView, TileView
from four_rivers.engine.board import obstacles
from four_rivers.engine.board.board import Board
from four_rivers.engine.board.paths import LONGEST_SIDE, Path, spot
from four_rivers.engine.board.tiles import BARE_ICE, KIND_OF, ROCK, SET_SIZE, Cell, Piece
from four_rivers.engine.game.actions import NextTable
from four_rivers.engine.game.position import Position


def id_of(board: Board, cell: Cell) -> int:
    return spot(board.origin(cell))


def cell_of(board: Board, tile: int) -> Cell | None:
    origin = divmod(tile, LONGEST_SIDE)
    return next((cell for cell in board.tiles() if board.origin(cell) == origin), None)


def pair(board: Board, path: Path) -> PairView:
    return {"tiles": (id_of(board, path[0]), id_of(board, path[-1])), "path": path}


# Most replies show the table of the reply before.
@lru_cache(maxsize=2)
def table(position: Position) -> BoardView:
    board = position.board
    return {
        "height": board.height,
        "width": board.width,
        "falls": board.movement.direction,
        "plain": is_plain(_as_dealt(position)),
        "tiles": [_tile(board, cell) for cell in board.tiles()],
        "rocks": [cell for cell, piece in board.pieces.items() if piece == ROCK],
        "ice": [cell for cell, piece in board.pieces.items() if piece == BARE_ICE],
    }


def _as_dealt(position: Position) -> Board:
    starts = (at for at in position.backwards() if isinstance(at.reached_by, NextTable | None))
    return next(starts).board


def is_plain(board: Board) -> bool:
    """Whether it is a full rectangle with no obstacle."""
    full = len(board.pieces) == board.width * board.height
    return full and not any(piece.mark for piece in board.pieces.values())


def _tile(board: Board, cell: Cell) -> TileView:
    piece = board.pieces[cell]
    freers = obstacles.freers(board.pieces, cell) if piece.held else ()
    freed_by = tuple(id_of(board, freer) for freer in freers) if freers else ()
    return _tile_view(id_of(board, cell), cell, piece, freed_by)


# A match leaves most tiles as they were.
@lru_cache(maxsize=2 * SET_SIZE)
def _tile_view(tile: int, cell: Cell, piece: Piece, freed_by: tuple[int, ...]) -> TileView:
    return {
        "id": tile,
        "cell": cell,
        "face": piece.face,
        "kind": KIND_OF[piece.face],
        "mark": piece.mark,
        "sign": piece.sign,
        "held": piece.held,
        "freed_by": list(freed_by),
    }
