"""How large the tiles are, and where everything else stands."""

import pytest
from playwright.sync_api import expect

from four_rivers import deal
from harness.records import before, matches, save_of
from harness.screen import PHONE, SIDEWAYS
from tests.support.tables import INTO_THE_TRAP, TRAP

LAPTOP, TABLET = (1366, 768), (1180, 820)
LEAST_TILE = {LAPTOP: (52, 57), TABLET: (56, 61), SIDEWAYS: (29, 29), PHONE: (30, 45)}
# The trap's four rows in the corner of a full-size table, whose other tiles are rocks.
LARGE_TRAP = "\n".join(
    " ".join((row.split() + ["XX"] * 12)[:12])
    for row in [*TRAP.strip().splitlines(), *[""] * 12][:12]
)


def resize(screen, size):
    screen.page.set_viewport_size({"width": size[0], "height": size[1]})
    screen.page.evaluate("""async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }""")


def tile_size(screen):
    return tuple(screen.tiles.first.evaluate("(tile) => [tile.offsetWidth, tile.offsetHeight]"))


def is_upright(target):
    box = target.bounding_box()
    return box["height"] > box["width"]


@pytest.mark.parametrize("mode", ["timed", "zen"])
def test_the_tiles_of_a_full_table_reach_their_sizes(visit, mode):
    screen = visit().resume(deal(7).board, mode=mode)
    for size, (width, height) in LEAST_TILE.items():
        resize(screen, size)
        box = screen.tiles.first.bounding_box()
        assert (box["width"] >= width, box["height"] >= height) == (True, True), (size, box)
        assert screen.uncovered(screen.tiles), size


def test_a_prompt_neither_shrinks_the_tiles_nor_covers_those_that_it_speaks_of(visit):
    screen = visit().resume(LARGE_TRAP, *matches(INTO_THE_TRAP[:1]))
    for size in LEAST_TILE:
        resize(screen, size)
        plain = tile_size(screen)
        screen.use("hint")
        screen.button("Keep playing").hover()
        assert tile_size(screen) == plain
        for targets in (screen.glowing("blamed"), screen.page.locator("[data-tool]")):
            assert screen.uncovered(targets), size
        screen.push("Keep playing")


def test_a_prompt_that_lies_over_the_table_folds_away_and_makes_way_for_the_firecracker(visit):
    rocks = "XX " * 10
    top, bottom = [f"{rocks}D2 C2", f"{rocks}C2 D2"], [f"{rocks}D1 C1", f"{rocks}C1 D1"]
    stuck = "\n".join([*top, *[f"{rocks}XX XX"] * 8, *bottom])
    screen = visit((360, 640)).resume(stuck)
    screen.button("Free shuffle").hover()
    assert not screen.uncovered(screen.tiles)
    screen.push("Show the whole table")
    screen.tiles.last.hover()
    assert screen.uncovered(screen.tiles)
    screen.push("Show the choices")
    screen.use("firecracker")
    screen.play([((10, 10), (11, 11))])


def test_settings_swap_the_sides_or_keep_the_bars_above_and_below(visit):
    screen = visit(LAPTOP).resume(deal(7).board)

    def rack_from_tiles(after):
        if after:
            screen.open("settings").page.get_by_role("switch", name=after).click()
            screen.open("continue").tiles.first.wait_for()
        rack, table = (
            at.bounding_box()
            for at in (screen.tool("hint"), screen.page.get_by_role("group", name="River table"))
        )
        if rack["y"] >= table["y"] + table["height"]:
            return "below"
        return "right" if rack["x"] > table["x"] else "left"

    assert list(map(rack_from_tiles, ("", "Left-handed", "keep the score at the top"))) == [
        "right",
        "left",
        "below",
    ]


def test_a_rectangle_is_turned_for_bigger_tiles_and_the_player_can_turn_it_back(visit):
    screen = visit(PHONE).open("zen?seed=1&layout=12x8")
    table = screen.page.get_by_role("group", name="River table")
    expect(screen.tiles).to_have_count(96)
    turned = tile_size(screen)
    assert is_upright(table)
    screen.push("Pause")
    screen.push("Rotate the table")
    screen.await_save(lambda _: not screen.stored()["flags"])
    for _ in ("now", "after a reload"):
        expect(screen.tiles).to_have_count(96)
        assert tile_size(screen) < turned
        screen.page.reload()


def test_a_briefing_shows_a_wide_picture_as_it_will_lie(visit):
    screen = visit(PHONE).open("stage/yangtze-52", save_of(cleared=before("yangtze-52")))
    outline = screen.page.get_by_role("img", name="layout")
    assert is_upright(outline)
    screen.push("Deal the tiles")
    screen.tiles.first.wait_for()
    assert is_upright(screen.page.get_by_role("group", name="River table"))
