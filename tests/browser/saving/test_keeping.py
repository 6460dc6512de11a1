"""Telling a player how to keep their progress, and carrying it into an installed app."""

import tomllib

from playwright.sync_api import expect

from harness.client import Client
from harness.player import Player
from harness.records import BOARD, MOVES, before, record, save_of
from harness.screen import PHONE
from tests.browser.audit import Audit
from tests.test_boundaries import ROOT

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
REFUSE_PERSISTENCE = "window.asked = 0; navigator.storage.persist = async () => !++window.asked"
OFFER_INSTALL = """() => {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = async () => (window.prompted = true);
  return !dispatchEvent(offer);
}"""


def test_a_player_with_something_to_lose_is_told_once_and_between_games(visit):
    screen = visit(PHONE)
    page, audit = screen.page, Audit(screen)
    notice = page.locator("[data-notice]")
    page.add_init_script(REFUSE_PERSISTENCE)
    screen.open("continue", save_of(record(BOARD, stage="yangtze-03"), before("yangtze-03")))
    expect(screen.tiles).to_have_count(24)
    screen.play_at_once(MOVES)
    expect(screen.result("won")).to_be_visible()
    assert (notice.count(), page.evaluate("asked")) == (0, 0)

    screen.open("stage/yangtze-04")
    expect(notice).to_be_visible()
    screen.open("")
    audit("You have come a good way")
    page.wait_for_function("() => asked === 1")
    assert page.evaluate(OFFER_INSTALL), "the browser's own banner is held back"
    screen.follow("Keep it safe")
    audit("Use sync")
    screen.push("Install")
    assert page.evaluate("prompted")
    screen.follow("Back")
    screen.says("Every deal can be won")
    expect(notice).to_have_count(0)
    assert page.evaluate("JSON.parse(localStorage['four-rivers.settings']).toldToKeep")

    screen.follow("Settings")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    screen.says(f"Version {project['version']}")
    screen.follow("Keep your progress")
    screen.says("Save a copy")
    assert audit.found == {}


def test_a_code_scanned_on_an_iphone_can_be_carried_into_the_app(visit, server):
    desk = Client(server.address).sign_up()
    Player(save_of(coins=77)).sync(desk)
    code = desk.call("POST", "account/codes")["code"]
    screen = visit(PHONE, user_agent=IPHONE, permissions=["clipboard-read", "clipboard-write"])
    page, audit = screen.page, Audit(screen)
    screen.open(f"sync/{code}")
    audit("do not join here")
    screen.push("Copy the code")
    expect(screen.button("Copied")).to_be_visible()
    screen.open("settings?keep")
    audit("Add to Home Screen")

    page.add_init_script("navigator.standalone = true")
    screen.open("").page.reload()
    screen.follow("Bring my progress")
    audit("With a code")
    page.get_by_label("Code or recovery key").fill(page.evaluate("navigator.clipboard.readText()"))
    screen.push("Next")
    screen.press(screen.sync("join"))
    expect(page.get_by_role("img", name="77 coins")).to_be_visible()
    expect(page.locator("[data-notice]")).to_have_count(0)
    assert audit.found == {}


def test_an_old_browser_gets_a_plain_message_and_no_game(visit):
    screen = visit()
    screen.page.add_init_script("CSS.supports = () => false")
    screen.open("")
    expect(screen.page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(screen.page.get_by_role("link")).to_have_count(0)
