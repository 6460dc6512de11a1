"""Deciding a table without falls: play to a jam, learn which pairings caused it, and go back."""

from collections.abc import Sequence

from four_rivers.engine.board.board import Board
from four_rivers.engine.board.tiles import Move
from four_rivers.engine.jobs import Sliced
from four_rivers.engine.solver.choices import Choices
from four_rivers.engine.solver.finding import LOST, Finding
from four_rivers.engine.solver.link_grid import LinkGrid
from four_rivers.engine.solver.links import WAYS, Links, links_of, sole_ways, ways_of

# A kind is blamed for a jam if its other pairings let so many links go. Looking further gives
# shorter clauses, which only a long search repays.
LOOKAHEAD = 4
JAMS_FOR_A_LINK_MORE = 50


class PairingSearch:
    """A complete search over the kinds' pairings. `guide` holds the pairs to prefer."""

    def __init__(self, board: Board, guide: Sequence[Move] = ()) -> None:
        self._links = Links(board)
        self._grid = LinkGrid(board, self._links)
        self._choices = Choices(self._links.ways)
        self._preferred = self._links.ways_making(guide)
        self._played: list[int] = []
        # For each guess that stands, the table before it and how many links had been played.
        self._before_guess: list[tuple[LinkGrid, int]] = []

    def run(self) -> Sliced[Finding]:
        choices, jams = self._choices, 0
        while True:
            broken = self._play()
            if self._grid.cleared:
                return Finding("winnable", tuple(map(self._links.move, self._played)))
            yield
            if broken is None:
                broken = yield from self._explain_jam(LOOKAHEAD + jams // JAMS_FOR_A_LINK_MORE)
                choices.learn(broken)
                jams += 1
            if not choices.back_out(broken):
                return LOST
            self._grid, played = self._before_guess[choices.guesses]
            del self._before_guess[choices.guesses :], self._played[played:]

    def _play(self) -> int | None:
        """Play to the end or to a jam, or until a guess breaks a clause, which is returned."""
        grid, choices = self._grid, self._choices
        decided = links_of(sole_ways(choices.ways))
        while ready := grid.open_links() & links_of(choices.ways):
            if not ready & decided:
                self._before_guess.append((grid.copy(), len(self._played)))
                if (broken := choices.guess(self._best_way(ready))) is not None:
                    return broken
                decided = links_of(sole_ways(choices.ways))
            link = (ready & decided).bit_length() - 1
            grid.take(link)
            self._played.append(link)
        return None

    def _best_way(self, ready: int) -> int:
        # Where both links of a way are open the whole kind leaves, which can never be a mistake.
        whole, ways = ready & ready >> WAYS, ways_of(ready)
        return 1 << (whole or ways & self._preferred or ways).bit_length() - 1

    def _explain_jam(self, lookahead: int) -> Sliced[int]:
        """A clause that the jam breaks: the ways that have a link open there.

        In any solution one of the jammed tiles leaves first, and so by such a link. The clause is
        shortened by allowing a kind all its ways, wherever the table then soon jams again.
        """
        choices, grid = self._choices, self._grid
        ways, possible, blamed = choices.ways, choices.possible, 0
        while suspects := (clause := ways_of(grid.open_links()) & possible) & ~blamed:
            kind = choices.latest_kind(suspects)
            trial, wider = grid.copy(), ways | kind & possible
            if trial.jams_within(lookahead, wider):
                grid, ways = trial, wider
            else:
                blamed |= kind
            yield
        return clause
