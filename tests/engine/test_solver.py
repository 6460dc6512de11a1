import random

import pytest
from hypothesis import given, settings

from four_rivers import Board, deal, hint, solve
from four_rivers.engine.board.bit_grid import BitGrid, pairings
from four_rivers.engine.board.paths import ends
from four_rivers.engine.dealer.deals import dealing
from four_rivers.engine.jobs import Job, finish
from four_rivers.engine.solver.proving import Prover
from four_rivers.engine.solver.search import searching
from four_rivers.engine.solver.sweep import Sweep
from harness.layouts import LAYOUTS
from harness.referee import Table
from tests.support.tables import CASES, JAMS, OBSTACLES, clears, random_text, texts, winnable


def follow_hints(board):
    while pair := hint(board):
        board = board.match(pair.a, pair.b)
    return board


@pytest.mark.parametrize("part", range(5))
def test_all_250_verdicts_are_right_and_every_win_replays(part):
    for case in CASES[part::5]:
        board = Board.parse(case["board"])
        verdict, moves = solve(board)
        assert verdict == case["verdict"]
        assert clears(board, moves) == (verdict == "winnable")


@settings(max_examples=400)
@given(texts(5))
def test_small_tables_with_every_obstacle_agree_with_an_exhaustive_search(text):
    board = Board.parse(text)
    verdict, moves = solve(board)
    assert verdict == ("winnable" if winnable(Table.parse(text)) else "lost")
    assert clears(board, moves) == (verdict == "winnable")


@pytest.mark.parametrize("obstacles", OBSTACLES[:-1], ids="-".join)
def test_branching_alone_agrees_with_an_exhaustive_search(obstacles):
    """Mending wins small tables before the prover is asked, so it is asked directly here."""
    proven = 0
    for seed in range(60):
        text = random_text(seed, 4, 5, obstacles)
        board = Board.parse(text)
        kinds = [pairings(kin) for kin in board.kin(board.tiles())]
        sweep = Sweep(BitGrid(board), kinds, [ab for ways in kinds for way in ways for ab in way])
        solution = None if sweep.jammed else finish(Prover(len(kinds)).decide(sweep, 10**6))
        assert (solution is not None) == winnable(Table.parse(text))
        assert solution is None or clears(board, map(ends, solution))
        proven += not sweep.jammed
    assert proven


@pytest.mark.parametrize("waters", LAYOUTS)
def test_the_public_hint_clears_a_table_with_each_obstacle(waters):
    assert follow_hints(finish(dealing(LAYOUTS[waters], 5, "standard")).board).cleared


def test_hints_clear_a_table_played_at_random_while_it_stayed_winnable():
    cases = [case for case in CASES if case["set"] == "last-winnable"][:10]
    assert [follow_hints(Board.parse(case["board"])).cleared for case in cases] == [True] * 10


def test_there_is_no_hint_on_a_lost_or_empty_table():
    assert hint(Board.parse(JAMS)) is None
    assert hint(Board.parse("..")) is None
    assert solve(Board.parse("..")) == ("winnable", ())


@pytest.mark.parametrize("waters", ["open", "falls"])
def test_a_spent_budget_answers_unknown(waters):
    board = finish(dealing(LAYOUTS[waters], 1, "hard")).board
    assert solve(board, budget=1) == ("unknown", ())


def test_a_solution_still_holds_while_the_moves_agree_with_its_pairings():
    (board, solution), chance = deal(2, "hard"), random.Random(0)
    while pairs := [pair for pair in board.open_pairs() if (pair.a, pair.b) in solution]:
        board = board.match(*chance.choice(pairs)[:2])
        job = Job(searching(board, solution))
        job.step()
        assert job.done
        assert job.result.verdict == "winnable"
    assert board.cleared
