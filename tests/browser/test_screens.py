from playwright.sync_api import expect

from four_rivers import deal
from tests.browser.screen import DESKTOP, PHONE, SIDEWAYS

LEAST_TILE = {
    (360, 640): 26,
    PHONE: 29,
    SIDEWAYS: 24,
    (820, 1180): 54,
    DESKTOP: 34,
    (3840, 2160): 100,
}


def test_the_table_the_hud_and_the_rack_fit_every_window(visit):
    screen = visit().resume(deal(7).board)
    controls = screen.page.locator("[data-tile], [data-tool], [data-hud]")
    for (width, height), least in LEAST_TILE.items():
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.page.evaluate(
            "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
        )
        box = screen.tiles.first.bounding_box()
        assert min(box["width"], box["height"]) >= least, (width, height)
        assert screen.uncovered(controls), (width, height)


def test_all_42_faces_are_different_drawings_at_26_px(visit):
    screen = visit().resume(deal(7).board)
    drawings = screen.page.locator(".face").evaluate_all(
        """(images) => Promise.all(images.map(async (image) => {
          await image.decode();
          const canvas = Object.assign(document.createElement("canvas"), { width: 26, height: 35 });
          canvas.getContext("2d").drawImage(image, 0, 0, 26, 35);
          return canvas.toDataURL();
        }))"""
    )
    assert len(set(drawings)) == 42


def test_how_to_play_draws_its_paths(visit):
    page = visit(PHONE).page
    page.goto("./")
    page.get_by_role("link", name="How to play").tap()
    expect(page.locator("figure canvas")).to_have_count(6)
    page.get_by_role("button", name="Back").tap()
    expect(page.get_by_role("heading", name="Four Rivers")).to_be_visible()


def test_an_address_that_leads_to_no_game_is_not_a_dead_end(visit):
    screen = visit()
    for route, words in (
        ("zen?seed=<b>x</b>", "This link holds no deal"),
        ("stage/nile-01", "There is no such table"),
        ("stage/amur-05", "to open this stage"),
        ("continue", "Every deal can be won"),
        ("zen?seed=1&layout=99x99", "This link holds no deal"),
        ("nowhere", "Every deal can be won"),
    ):
        screen.open(route).says(words)


def test_a_wide_stage_is_turned_to_fit_a_small_phone_and_keeps_its_cells(visit):
    board, solution = deal(1, stage="yangtze-13")
    screen = visit((360, 640)).resume(board)
    assert (board.width, screen.uncovered(screen.tiles)) == (16, True)
    assert screen.tiles.first.bounding_box()["width"] >= 24
    assert screen.faces() == {cell: board.pieces[cell].face for cell in board.tiles()}
    screen.play(solution[:2])
