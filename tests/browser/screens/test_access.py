"""The game by keyboard and screen reader, and axe-core on every screen."""

from playwright.sync_api import expect

from four_rivers import Board, deal, solve
from four_rivers.campaign.rivers import STAGE_IDS
from harness.records import BOARD, MOVES, before, record, save_of
from harness.screen import PHONE
from tests.app.days.test_ghosts import FIRST_CODE
from tests.browser.audit import Audit
from tests.support.tables import JAMS

# Lists each tile that is set gliding, with where it starts from.
NOTE_GLIDES = """() => {
  window.glides = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    if (this.dataset.cell) glides.push([this.dataset.cell, frames.transform[0]]);
    return animate.call(this, frames, timing);
  };
}"""


def cursor(screen):
    return tuple(map(int, screen.page.locator(":focus").get_attribute("data-cell").split(",")))


def tab_to(screen, name):
    for _ in range(20):
        screen.page.keyboard.press("Tab")
        if name in screen.page.evaluate(
            "document.activeElement.closest('a, button')?.innerText ?? ''"
        ):
            return screen.page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches {name}")


def walk_to(screen, cell):
    press = screen.page.keyboard.press
    while (row := cursor(screen)[0]) != cell[0]:
        press("ArrowDown" if row < cell[0] else "ArrowUp")
    while (column := cursor(screen)[1]) != cell[1]:
        press("ArrowRight" if column < cell[1] else "ArrowLeft")


def test_a_game_by_keyboard_alone_is_announced(visit):
    screen = visit().open("")
    press, spoken = screen.page.keyboard.press, screen.page.locator("[data-spoken]")
    tab_to(screen, "Zen Waterway")
    expect(screen.button("Easy")).to_be_visible()
    for name in ("Short break", "Easy", "Deal the tiles"):
        tab_to(screen, name)
    expect(screen.page.get_by_role("gridcell")).to_have_count(48)

    press("h")
    expect(spoken).to_contain_text("Hint shows")
    expect(screen.page.locator(":focus")).to_have_attribute("data-glow", "hinted")
    press("?")
    screen.says("Next tile of the same kind")
    press("Escape")

    board = Board.parse(screen.await_save(bool)["board"])
    for done, (a, b) in enumerate(solve(board).moves, 1):
        walk_to(screen, a)
        press("Enter")
        for _ in range(3):
            if cursor(screen) != b:
                press("k")
        press("Space")
        expect(spoken).to_contain_text(f"{48 - 2 * done} tiles left")
        if done == 1:
            expect(spoken).to_contain_text("matched")
            for key, left in (("u", 48), ("y", 46)):
                press(key)
                expect(screen.tiles).to_have_count(left)
    expect(screen.result("won")).to_be_visible()
    tab_to(screen, "Replay: new deal")
    expect(screen.tiles).to_have_count(48)


def test_axe_finds_nothing_on_any_screen(visit):
    screen = visit(PHONE)
    audit = Audit(screen)
    game = record(BOARD, stage="yangtze-14", seconds=600, seed=1, grade="fair", layout="8x6")
    save = save_of(game, cleared=before("yangtze-14"), coins=500)
    save["profile"]["seen"] = []
    screen.open("continue", save)
    expect(screen.tiles).to_have_count(24)
    screen.use("hint")
    audit("That costs a medal")
    screen.push("Pause")
    audit("Paused")
    for name, words in (("Share", "Copy the link"), ("Start again", "Replay: same deal")):
        screen.push(name)
        audit(words)
        screen.push("Back")
    # A phone has no button for the shortcuts, but a keyboard that is plugged in still finds them.
    expect(screen.button("Keyboard shortcuts")).to_have_count(0)
    screen.push("Resume")
    screen.page.keyboard.press("?")
    audit("This sheet")
    screen.push("Back")
    screen.clear_table()
    audit("Found in the vault")
    screen.push("Add it to the collection")
    audit("Navigator's Log")
    screen.push("See my moves")
    audit("Move 1 of 12")
    screen.open("map")
    audit("The Teacher's Chart")
    screen.push("Continue")
    screen.says("The River of Earth")
    screen.push("Continue")
    audit("23 of 72 cleared")
    for route, words in (
        ("", "Every deal can be won"),
        ("collection", "Jade Cong"),
        ("shop", "Tile styles"),
        ("statistics", "Personal bests"),
        ("settings", "Settings stay"),
        ("tiles", "The traditional"),
        ("how-to-play", "Round the outside"),
        ("classic", "no time limit"),
        ("zen", "you cannot lose"),
        ("daily", "Finish in under 12:00"),
        ("today", "One missed day"),
        ("race", "A ghost is a finished game"),
        (f"race/{FIRST_CODE}", "The ghost cleared"),
        ("collection?trophies", "grows from bronze"),
        ("collection?achievements", "Clear your first table"),
        ("stage/nile-01", "There is no such table"),
        ("stage/yangtze-13", "Clear all 144"),
        ("torrent", "Match as many"),
    ):
        screen.open(route)
        audit(words)
    screen.push("Deal the tiles")
    audit("Playable pairs")
    screen.open("stage/yangtze-01").push("Deal the tiles")
    audit("Tap one glowing tile")
    screen.resume(deal(1, stage="amur-51").board, elapsed_ms=300_000)
    audit("Time is up")
    seen = [f"{stage[:-3]}-{end}" for stage in STAGE_IDS[::72] for end in ("opens", "closes")]
    save = save_of(cleared=STAGE_IDS)
    screen.open("map", save | {"profile": save["profile"] | {"seen": seen}})
    audit("Take the bowl")
    assert audit.found == {}


def test_axe_finds_nothing_on_a_prompt_a_warning_or_an_error(visit):
    screen = visit()
    audit = Audit(screen)
    game = record(JAMS, stage="yangtze-10", seconds=600, rack={"hint": 0, "shuffle": 0})
    screen.store("previous", save_of(game, coins=500))
    screen.open("continue", {"format": 1, "games": "torn"})
    audit("The last save was damaged")
    screen.push("Dismiss")
    screen.use("hint")
    audit("Buy a Hint?")
    screen.push("Not now")
    screen.play(MOVES[:1])
    audit("No pair can be matched")
    screen.open("stage/yangtze-01").push("Deal the tiles")
    audit("Give up this game?")
    screen.open("shop")
    screen.press(screen.page.get_by_role("button", name="Cinnabar"))
    audit("Buy Cinnabar?")
    screen.open("continue", save_of(game | {"elapsed_ms": 600_000}, coins=500))
    audit("Use coins to keep playing")
    screen.open("", {"format": 99})
    audit("This save is from a newer version")
    assert audit.found == {}


def test_a_screen_reader_finds_rows_and_columns_and_any_keyboard_has_the_commands(visit):
    screen = visit(motion=True).resume("falls\nC1 .. C1\nD1 .. D1\nB1 XX B1\nB2 B2 XX", mode="zen")
    page, rows = screen.page, screen.page.get_by_role("grid").locator('> [role="row"]')
    expect(rows.locator('> [role="gridcell"]')).to_have_count(12)
    cell = page.locator('[aria-rowindex="2"] > [aria-colindex="3"]')
    expect(cell.locator("[data-tile]")).to_have_attribute("data-tile", "D1")

    page.evaluate(NOTE_GLIDES)
    # Firefox presses for a screen reader with a click like a mouse's, and no pointer event.
    for place in ((1, 0), (1, 2)):
        expect(screen.glowing("chosen")).to_have_count(place[1] // 2)
        screen.tile(place).dispatch_event("click", {"detail": 1})
    expect(cell.locator("[data-tile]")).to_have_attribute("data-tile", "C1")
    assert page.evaluate("glides") == [[cell, "translate(0%, -100%)"] for cell in ("1,0", "1,2")]

    # Chromium sends the pointer's events as well, and they make one tap.
    for event in ("pointerdown", "pointerup", "click"):
        screen.tile((1, 0)).dispatch_event(event)
    screen.tap((1, 2))
    expect(screen.tiles).to_have_count(4)

    for key, code, shown in (
        ("\u0433", "KeyU", screen.tile((1, 2))),
        ("\u0433", "KeyU", screen.tile((0, 2))),
        ("\u0440", "KeyH", screen.glowing("hinted").first),
        ("\u0417", "KeyP", screen.button("Resume")),
        # On a Dvorak keyboard the letter counts, and not its place.
        ("p", "KeyR", screen.tiles.first),
    ):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
        expect(shown).to_be_visible()


def test_the_keyboard_takes_over_at_the_tile_that_was_pressed(visit):
    screen = visit().resume(deal(1).board, mode="zen")
    screen.use("hint")
    screen.tap((5, 6))
    # Space must not press the Hint button again.
    expect(screen.page.locator(":focus")).to_have_count(0)
    for place in ((5, 6), (5, 7)):
        screen.page.keyboard.press("ArrowRight")
        expect(screen.tile(place)).to_be_focused()


def test_the_keyboards_cursor_follows_a_tile_that_falls(visit):
    screen = visit().resume("falls\nC1 .. C1\nD1 .. D1\nB1 XX B1", mode="zen")
    screen.tile((2, 0)).focus()
    with screen.busy_engine():
        for key in ("Enter", "k", "Enter"):
            screen.page.keyboard.press(key)
        screen.tile((1, 0)).focus()
    expect(screen.tile((2, 0))).to_have_attribute("data-tile", "D1")
    expect(screen.tile((2, 0))).to_be_focused()
