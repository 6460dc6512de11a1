"""The editor in the page."""

from playwright.sync_api import expect

from four_rivers import Board, deal
from four_rivers.server.files import export
from harness.chromium import LAN_NAME
from harness.screen import PHONE
from tests.browser.audit import violations
from tests.support.static_host import static_host

TITLE = '<img src=x onerror="alert(1)">'


def cell(screen, row, column):
    return screen.page.locator(f'[data-paint="{row},{column}"]')


def choose(screen, brush):
    screen.press(screen.page.locator(f'[data-brush="{brush}"]'))


def says_verdict(screen, verdict):
    expect(screen.page.locator(f'[data-verdict="{verdict}"]')).to_be_visible()


def text(screen):
    return screen.page.locator('textarea[data-editor="text"]')


def link(screen):
    return screen.page.locator('a[data-editor="link"]').evaluate("(link) => link.href")


def test_a_table_drawn_on_a_phone_is_cleared_in_a_clean_browser(visit, start, tmp_path):
    export(tmp_path, None)
    address = start(static_host(tmp_path)).address.replace("127.0.0.1", LAN_NAME)
    phone = visit(PHONE, address=address).open("editor")
    says_verdict(phone, "winnable")
    phone.press(cell(phone, 0, 0))
    says_verdict(phone, "faulty")
    expect(phone.page.locator('[data-fault="odd_tiles"]')).to_have_count(1)
    phone.says("The number of tiles is odd")
    phone.push("Undo")
    phone.push("Left and right")
    choose(phone, "rock")
    cell(phone, 0, 0).scroll_into_view_if_needed()
    phone.flick(cell(phone, 1, 1), cell(phone, 3, 1))
    # A tap straight after a quick stroke counts.
    phone.push("Off")
    expect(phone.button("Off")).to_have_attribute("aria-pressed", "true")
    expect(cell(phone, 2, 4)).to_have_accessible_name("Rock, row 3, column 5")
    phone.page.locator('[data-editor="title"]').fill(TITLE)
    says_verdict(phone, "winnable")
    assert violations(phone, "Random play won") == {}
    shared = link(phone)
    phone.push("Share")
    expect(phone.page.locator("[data-qr]")).to_be_visible()
    expect(phone.page.locator('[data-share="link"]')).to_have_value(shared)

    friend = visit(address=address)
    friend.page.goto(shared)
    expect(friend.tiles).to_have_count(30)
    expect(friend.page.locator('[data-block="rock"]')).to_have_count(6)
    friend.push("Pause")
    friend.says(TITLE)
    friend.push("Resume")
    friend.clear_table()
    expect(friend.result("won")).to_be_visible()
    expect(friend.page.locator('[data-coins], [data-share="race"]')).to_have_count(0)

    phone.open("tables").page.reload()
    expect(phone.page.locator("[data-my-table] h3")).to_have_text(TITLE)
    assert violations(phone, "30 tiles") == {}


def test_pasted_text_is_judged_stepped_through_and_saved(visit):
    screen, board = visit().open("editor"), deal(7).board
    text(screen).fill(str(board))
    says_verdict(screen, "winnable")
    screen.push("Solution")
    screen.says("Move 1 of 72")
    screen.push("Close")
    screen.push("Share")
    with screen.page.expect_download() as saved:
        screen.push("Save as board text")
    assert Board.parse(saved.value.path().read_text()) == board
    screen.push("Back")

    text(screen).fill("B1 B1\nB2 oops")
    expect(screen.page.locator("[data-verdict]")).to_contain_text("Line 2: “oops” is no tile")
    text(screen).fill("B1 B2\nB2 B1")
    says_verdict(screen, "lost")
    address = link(screen)
    screen.follow("Play")
    screen.says("cannot be won by matches alone")
    screen.push("Play anyway")
    expect(screen.tiles).to_have_count(4)
    for damaged in (address[:-4], address + "A" * 5000):
        screen.page.goto(damaged)
        screen.says("This table cannot be opened")

    screen.open("tables")
    screen.page.locator('input[type="file"]').set_input_files(saved.value.path())
    expect(text(screen)).to_have_value(str(board))


def test_the_keyboard_alone_paints_and_undoes(visit):
    screen = visit().open("editor")
    cell(screen, 0, 0).focus()
    for key in ("Space", "ArrowDown", "ArrowRight", "Shift+ArrowRight"):
        screen.page.keyboard.press(key)
    water = screen.page.get_by_role("button", name="Water, row")
    expect(water).to_have_count(3)
    expect(cell(screen, 1, 2)).to_be_focused()
    screen.page.keyboard.press("Control+z")
    expect(water).to_have_count(1)


def test_every_press_of_a_stepper_counts_when_the_engine_is_slow_to_answer(visit):
    screen = visit().open("editor")
    says_verdict(screen, "winnable")
    with screen.busy_engine():
        for side in ("Columns", "Rows", "Columns", "Columns"):
            screen.push(f"{side}: more")
    expect(screen.page.locator("[data-paint]")).to_have_count(7 * 9)
