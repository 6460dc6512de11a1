import pytest

from four_rivers import IllegalMove
from four_rivers.engine.game.medals import in_reach
from harness.records import BOARD, MOVES, match, matches, played, tool
from tests.support.tables import JAMS

JAM = match(1000, (0, 0), (0, 1))
STILL_CROSSED = ".. ..\nD1 C1\nC1 D1\n"
UPSIDE_DOWN = ".. ..\n" + "".join(reversed(BOARD.splitlines(keepends=True)[1:]))


def test_compass_and_shuffle_do_not_end_a_combo():
    tools = tool(1100, "hint"), tool(1200, "shuffle", board=UPSIDE_DOWN)
    assert played(match(1000, *MOVES[0]), *tools, match(2000, *MOVES[1])).combo == 2


def test_a_firecracker_needs_no_path_scores_100_and_ends_the_combo():
    game = played(JAM, match(1100, (1, 0), (2, 1), "firecracker"), board=JAMS)
    assert (game.score, game.combo, game.position.tally.pairs) == (250, 0, 2)


def test_a_firecracker_melts_turns_keys_and_starts_falls():
    blast = match(0, (1, 0), (1, 1), "firecracker")
    held = played(blast, board="C1* C1\nB1+a B1\n** ..\nD1@a D1")
    assert str(held.board) == "C1 C1\n.. ..\n.. ..\nD1 D1\n"
    assert str(played(blast, board="falls\nC1 C1\nB1 B1").board) == "falls\n.. ..\nC1 C1\n"


def test_the_reed_gives_back_tiles_points_and_best_combo_but_no_time():
    game = played(*matches(MOVES[:2]), tool(2500, "undo"))
    assert (game.score, game.position.tally.max_combo, game.combo, game.ms) == (150, 0, 0, 2500)
    assert game.left("undo") == 2


def test_the_reed_goes_back_across_a_shuffle_and_does_not_return_it():
    game = played(JAM, tool(1100, "shuffle", board=UPSIDE_DOWN), tool(1200, "undo"))
    assert (str(game.board), game.left("shuffle")) == (BOARD, 0)


def test_rewind_goes_any_distance_for_one_reed():
    game = played(*matches(MOVES[:6]), tool(9000, "rewind", pairs=1))
    assert (game.position.tally.pairs, game.score, game.left("undo")) == (1, 150, 2)


def test_a_stalemate_takes_the_free_shuffle_then_the_racks_and_then_is_lost():
    shuffles = [tool(2000, "shuffle", board=STILL_CROSSED)] * 2
    games = [played(JAM, *shuffles[:count], board=JAMS) for count in range(3)]
    assert [(game.state, game.shuffle_is_free, game.left("shuffle")) for game in games] == [
        ("stalemate", True, 1),
        ("stalemate", False, 1),
        ("jammed", False, 0),
    ]
    assert [game.outcome for game in games] == ["playing", "playing", "lost"]
    assert in_reach(games[1]) == 1
    assert played(JAM, *shuffles, tool(2000, "undo"), board=JAMS).outcome == "playing"


def test_zen_has_no_defeat_and_no_end_of_tools():
    shuffles = [tool(2000, "shuffle", board=STILL_CROSSED)] * 9
    assert played(JAM, *shuffles, board=JAMS, mode="zen").outcome == "playing"


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        ([JAM, JAM], r"action 2: there is no tile at \(0, 0\)"),
        ([JAM, tool(999, "hint")], "action 2: its time, 999 ms, is before"),
        ([tool(0, "hint")] * 4, "action 4: the rack has no Compass left"),
        ([JAM, tool(1000, "hint")], "action 2: there is no open pair"),
        ([match(0, (1, 0), (2, 1), "hint")], "action 1: no path"),
        ([tool(0, "undo")], "action 1: there is no such match"),
        ([JAM, tool(1000, "rewind", pairs=1)], "action 2: there is no such match"),
        ([match(0, (0, 0), (1, 0), "firecracker")], "action 1: B1 at .* does not match"),
        ([tool(0, "shuffle", board="B1 B1\nC1 C1\nD2 D2")], "keeps the same tiles"),
        ([tool(0, "shuffle", board="B1 B1 C1 C1 D1 D1")], "keeps the table's size"),
        ([tool(0, "shuffle", board="B1 B1*\nC1 C1\nD1 D1")], "adds no mark"),
        ([JAM, tool(1000, "shuffle", board="C1 C1\n.. ..\nD1 D1")], "in the same cells"),
    ],
)
def test_an_illegal_action_is_refused_by_its_number(actions, error):
    with pytest.raises(IllegalMove, match=error):
        played(*actions, board=JAMS)


def test_nothing_follows_a_win():
    with pytest.raises(IllegalMove, match="action 2: the table is cleared"):
        played(JAM, tool(999_999, "undo"), board="B1 B1")


def test_a_late_action_is_left_out_whatever_it_is():
    game = played(JAM, match(300_000, (9, 9), (9, 9)))
    assert (game.outcome, game.score) == ("lost", 150)


def test_a_clock_that_ran_out_between_actions_is_a_defeat():
    assert played(JAM, elapsed_ms=299_999).outcome == "playing"
    assert played(JAM, elapsed_ms=300_000).outcome == "lost"
