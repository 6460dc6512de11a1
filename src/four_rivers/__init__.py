"""Four Rivers Mahjong: Shisen-Sho in which every deal is proven winnable."""

from four_rivers.campaign.catalogue import deal
from four_rivers.engine.board.board import Board
from four_rivers.engine.dealer.shuffles import shuffle
from four_rivers.engine.errors import BoardError, IllegalMove
from four_rivers.engine.solver.search import hint, solve

__all__ = ["Board", "BoardError", "IllegalMove", "deal", "hint", "shuffle", "solve"]
