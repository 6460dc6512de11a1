import pytest
from playwright.sync_api import expect

from harness.records import BOARD, MOVES
from harness.screen import PHONE
from tests.support.tables import JAMS

PAINTED = """(canvas) => canvas.getContext("2d")
  .getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"""
SHOWN = """[
  [...document.querySelectorAll('[data-glow="chosen"]')].map((tile) => tile.dataset.cell),
  document.querySelectorAll("[data-cell]").length,
]"""


@pytest.mark.parametrize("cores", [2, 8])
def test_four_taps_in_an_instant_clear_both_pairs(visit, cores):
    screen = visit(motion=True, offline=True).report_cores(cores).resume(BOARD)
    # The start is over by then. Until it is, a tap waits for no frame.
    screen.await_offline_copy()
    screen.tap_at_once(*MOVES[0], *MOVES[1])
    expect(screen.tiles).to_have_count(20)
    expect(screen.hud("open-pairs")).to_have_text("10")


def test_with_few_cores_taps_are_judged_though_no_frame_is_drawn(visit):
    screen = visit(offline=True).report_cores(2).resume(BOARD)
    screen.await_offline_copy()
    screen.play(MOVES[:1])
    screen.await_actions(1)
    screen.page.evaluate("void (window.requestAnimationFrame = () => 0)")
    screen.tap_at_once(*MOVES[1])
    screen.await_actions(2)


def test_a_tap_on_a_vanishing_tile_is_ignored(visit):
    screen = visit(motion=True).resume(BOARD)
    screen.tap_at_once(*MOVES[0], (0, 0), *MOVES[1])
    expect(screen.tiles).to_have_count(20)
    expect(screen.glowing("chosen")).to_have_count(0)


def test_a_match_is_drawn_before_the_engine_answers(visit):
    screen = visit(motion=True).freeze_time().resume(BOARD)
    with screen.busy_engine():
        screen.tap((0, 0))
        expect(screen.tile((0, 0))).to_have_attribute("data-glow", "chosen")
        screen.tap((0, 1))
        expect(screen.page.locator("[data-cell]")).to_have_count(22)
        screen.page.clock.run_for(50)
        assert screen.page.locator("canvas").evaluate(PAINTED)


def test_every_sort_of_tap_is_drawn_without_the_engine(visit):
    screen = visit(motion=True).resume("B1 B1 C1 C1 D1 D1")
    with screen.busy_engine():
        for columns, chosen, left in (
            ([0], ["0,0"], 6),
            ([0], [], 6),
            ([0, 2], ["0,2"], 6),
            ([0, 1], [], 4),
            ([2, 4], ["0,4"], 4),
        ):
            screen.tap_at_once(*((0, column) for column in columns))
            assert screen.page.evaluate(SHOWN) == [chosen, left]


def test_choosing_putting_down_and_being_refused(visit):
    screen = visit(PHONE).freeze_time().resume(JAMS)
    screen.tap((1, 0))
    expect(screen.tile((2, 1))).to_have_attribute("data-glow", "kin")
    screen.tap((1, 0))
    expect(screen.glowing("chosen")).to_have_count(0)

    screen.tap((0, 0), (1, 0))
    expect(screen.glowing("chosen")).to_have_attribute("data-cell", "1,0")
    screen.tap((2, 1))
    screen.says("No path")
    expect(screen.glowing("blamed")).to_have_count(2)
    screen.page.clock.run_for(50)
    assert screen.page.locator("canvas").evaluate(PAINTED)
    expect(screen.tiles).to_have_count(6)


def test_undo_and_shuffle_put_the_chosen_tile_down(visit):
    screen = visit(motion=True).resume(BOARD)
    screen.play(MOVES[:1])
    for tool, left in (("undo", "2"), ("shuffle", "0")):
        screen.tap((1, 0))
        screen.use(tool)
        expect(screen.left(tool)).to_have_text(left)
        screen.tap((1, 1))
        expect(screen.glowing("chosen")).to_have_attribute("data-cell", "1,1")
        expect(screen.tiles).to_have_count(24)
        screen.tap((1, 1))


def test_thirty_presses_of_the_compass_spend_one(visit):
    screen = visit(motion=True).resume(BOARD)
    screen.use("hint")
    expect(screen.glowing("hinted")).to_have_count(2)
    shown = screen.glowing("hinted").first.get_attribute("data-cell")
    screen.tool("hint").click(click_count=29)
    other_row = (int(shown.split(",")[0]) + 1) % len(MOVES)
    screen.tap((other_row, 0))
    expect(screen.glowing("hinted").first).to_have_attribute("data-cell", shown)
    screen.tap((other_row, 1))
    screen.await_actions(2)
    expect(screen.left("hint")).to_have_text("2")


def test_the_firecracker_blasts_a_pair_with_no_path(visit):
    screen = visit(motion=True).resume(JAMS)
    screen.use("firecracker")
    screen.says("Choose any two matching tiles")
    screen.play([((1, 0), (2, 1))])
    expect(screen.hud("score")).to_have_text("100")
    expect(screen.left("firecracker")).to_have_text("0")


def test_a_held_tile_does_not_look_choosable_and_shows_what_frees_it(visit):
    screen = visit(motion=True).freeze_time().resume("B1+a B1 .. C1*\nD1@a D1 .. C1")
    for held, freer, words in (((1, 0), "0,0", "Locked."), ((0, 3), "1,3", "Frozen.")):
        screen.tile(held).hover()
        expect(screen.tile(held)).to_have_css("cursor", "help")
        expect(screen.glowing("freer")).to_have_attribute("data-cell", freer)
        screen.tap(held)
        screen.says(words)
        expect(screen.glowing("chosen")).to_have_count(0)
        screen.wait(5000)


def test_a_hint_asked_for_while_tiles_fall_is_for_the_settled_table(visit):
    screen = visit(motion=True).resume("falls\nC1 C1\nB1 B1")
    screen.tap_at_once((1, 0), (1, 1))
    screen.tool("hint").dispatch_event("click")
    for cell in ((1, 0), (1, 1)):
        expect(screen.tile(cell)).to_have_attribute("data-glow", "hinted")


def test_a_key_pressed_once_too_often_does_not_dismiss_the_log(visit):
    screen = visit(motion=True).resume("B1 B1")
    for cell in MOVES[0]:
        screen.tile(cell).press("Enter")
    expect(screen.result("won")).to_be_attached()
    screen.page.keyboard.press("Enter")
    screen.push("See my moves")
    screen.says("Move 1 of 1")
