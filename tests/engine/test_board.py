import random
from itertools import pairwise

import pytest
from hypothesis import given, settings

from four_rivers import Board, IllegalMove
from four_rivers.engine.board.blockage import blockage
from four_rivers.engine.board.tiles import KINDS
from harness.referee import Table
from tests.support.tables import CASES, SEEDS, texts


def cells_along(path):
    cells = [path[0]]
    for (row, column), (to_row, to_column) in pairwise(path):
        assert (row == to_row) != (column == to_column), "a run is straight and not empty"
        while (row, column) != (to_row, to_column):
            row += (to_row > row) - (to_row < row)
            column += (to_column > column) - (to_column < column)
            cells.append((row, column))
    return cells


def shortest_two_turns(table, a, b):
    routes = [(a, (row, a[1]), (row, b[1]), b) for row in range(-1, table.height + 1)]
    routes += [(a, (a[0], col), (b[0], col), b) for col in range(-1, table.width + 1)]
    walks = [cells_along(route) for route in routes if len(set(route)) == 4]
    return min(len(walk) for walk in walks if table.cells.keys().isdisjoint(walk[1:-1]))


def test_the_set_has_144_tiles_in_36_kinds_with_42_faces():
    faces = [face for faces in KINDS.values() for face in faces]
    assert (len(faces), len(KINDS), len(set(faces))) == (144, 36, 42)


def test_all_250_cases_give_the_listed_pairs_and_turns():
    assert len(CASES) == 250
    for case in CASES:
        pairs = Board.parse(case["board"]).open_pairs()
        assert [[*pair.a, *pair.b, pair.turns] for pair in pairs] == sorted(case["pairs"])


@settings(max_examples=300)
@given(texts(7), SEEDS)
def test_small_tables_with_every_obstacle_follow_the_referee_move_by_move(text, seed):
    board, table, chance = Board.parse(text), Table.parse(text), random.Random(seed)
    while True:
        assert str(board) == str(table)
        assert {(pair.a, pair.b): pair.turns for pair in board.open_pairs()} == table.open_pairs()
        if not board.open_pairs():
            break
        a, b, _, _ = chance.choice(board.open_pairs())
        board, table = board.match(b, a), table.match(a, b)


@settings(max_examples=120)
@given(texts(24))
def test_paths_on_tables_of_any_size_have_fewest_turns_then_least_length(text):
    table, pairs = Table.parse(text), Board.parse(text).open_pairs()
    assert {(pair.a, pair.b): pair.turns for pair in pairs} == table.open_pairs()
    for a, b, turns, path in pairs:
        walk = cells_along(path)
        assert (walk[0], walk[-1], len(path)) == (a, b, turns + 2)
        assert table.cells.keys().isdisjoint(walk[1:-1])
        if turns == 2:
            assert len(walk) == shortest_two_turns(table, a, b)


@settings(max_examples=60)
@given(texts(16), SEEDS)
def test_pairs_carried_on_from_move_to_move_are_those_of_a_table_read_afresh(text, seed):
    board, chance = Board.parse(text), random.Random(seed)
    while kinds := [kin for kin in board.kin(board.choosable()) if len(kin) > 1]:
        pairs = board.open_pairs()
        assert pairs == board.with_pieces(board.pieces).open_pairs()
        # A Firecracker takes two tiles that no path joins.
        blown_up = not pairs or chance.randrange(4) == 0
        move = chance.sample(chance.choice(kinds), 2) if blown_up else chance.choice(pairs)[:2]
        board = board.without(*move)


def test_a_path_may_use_the_outer_river():
    [pair] = Board.parse("XX XX XX\nB1 XX B1").open_pairs()
    assert pair.path == ((1, 0), (2, 0), (2, 2), (1, 2))


def test_seasons_match_seasons_and_flowers_flowers():
    pairs = Board.parse("S1 S4 F2 F2").open_pairs()
    assert [(pair.a, pair.b) for pair in pairs] == [((0, 0), (0, 1)), ((0, 2), (0, 3))]


def test_three_mutually_open_tiles_count_as_three_pairs():
    assert len(Board.parse("B1 B1 B1\nXX XX XX\nXX B1 XX").open_pairs()) == 3


@pytest.mark.parametrize(
    ("a", "b", "cause"),
    [
        ((0, 0), (0, 0), "cannot match itself"),
        ((0, 0), (0, 1), "does not match"),
        ((0, 0), (1, 1), "no path"),
        ((0, 0), (-1, 0), "no tile"),
        ((0, 0), (99, 99), "no tile"),
        ((0, 2), (0, 3), "frozen"),
        ((1, 3), (1, 2), "locked"),
        ((0, 0), "B1", "a cell is"),
    ],
)
def test_an_illegal_match_names_its_cause(a, b, cause):
    with pytest.raises(IllegalMove, match=cause):
        Board.parse("S1 F1 D1* D1\nF2 S2 C1+a C1@a").match(a, b)


def test_a_board_is_an_immutable_value():
    board = Board.parse("B1 B1")
    assert str(board.match([0, 0], [0, 1])) == ".. ..\n"
    board.open_pairs().clear()
    assert len(board.open_pairs()) == 1
    assert {board} == {Board.parse("b1,b1")}
    with pytest.raises(AttributeError):
        board.width = 3


def test_a_lock_waits_for_the_last_key_of_its_sign():
    board = Board.parse("B1+a B1\nC1+a C1\nD1@a D1").match((0, 0), (0, 1))
    assert "D1@a" in str(board)
    assert str(board.match((1, 0), (1, 1))) == ".. ..\n.. ..\nD1 D1\n"


def test_ice_melts_along_edges_and_not_corners():
    board = Board.parse("B1 B1 **\nC1* C1 D1*\n.. .. D1").match((0, 0), (0, 1))
    assert str(board) == ".. .. ..\nC1 C1 D1*\n.. .. D1\n"


def test_a_fallen_tile_knows_where_it_began():
    board = Board.parse("falls\nC1 C1\nB1 B1\nD1 D1").match((2, 0), (2, 1)).match((2, 0), (2, 1))
    assert board.origin((2, 1)) == (0, 1)


@given(texts(8))
def test_a_blockage_is_a_real_path_with_something_in_it(text):
    board, table = Board.parse(text), Table.parse(text)
    for a, b, *_ in board.kin(board.tiles()):
        path, blockers = blockage(board, a, b)
        assert (path[0], path[-1]) == (a, b)
        assert blockers == [cell for cell in cells_along(path)[1:-1] if cell in table.cells]
        assert bool(blockers) == (table.turns(a, b) is None)
