"""Several players in one browser, and under `play` in several."""

import json
import subprocess

from playwright.sync_api import expect

from harness.client import Client
from harness.player import Player
from harness.records import BOARD, MOVES, matches, record, save_of
from harness.screen import PHONE, Screen
from harness.servers import playing
from tests.browser.audit import Audit
from tests.browser.saving.test_storage import HOLD_STORAGE, watched
from tests.browser.saving.test_sync import NAME, enable
from tests.server.games import STAGE, on_stage, won
from tests.support.damage import zero_table

HALF_PLAYED = record(BOARD, *matches(MOVES[:2]), mode="zen")
LINK = "zen?seed=7&layout=8x6"
DATABASES = "async () => (await indexedDB.databases()).map(({ name }) => name)"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })"""


def is_playing(screen, name):
    expect(screen.page.locator('[data-players="playing"] bdi')).to_have_text(name)
    return screen


def players(screen, step=None):
    screen.open("").press(screen.page.locator('[data-players="playing"]'))
    if step:
        screen.follow(step)
    return screen


def type_name(screen, name, button):
    screen.page.get_by_label("Name", exact=True).fill(name)
    screen.push(button)


def add(screen, name):
    type_name(players(screen, "Add a player"), name, "Add")
    return is_playing(screen, name)


def switch(screen, name):
    players(screen).push(name)
    return is_playing(screen, name)


def delete(screen):
    with screen.page.expect_event("load"):
        screen.push("Delete for good")


def has_no_game(screen):
    screen.open("continue").page.wait_for_url("**/#/")


def first_setting(screen):
    return screen.open("settings").page.get_by_role("switch").first


def another_tab(screen):
    return Screen(screen.page.context.new_page(), screen.touch)


def kept_names(server):
    return [player["name"] for player in Client(server.address).call("GET", "players")]


def test_each_player_has_a_journey_settings_and_sync_of_their_own(visit):
    screen = enable(visit((360, 640)), save_of(HALF_PLAYED))
    audit = Audit(screen)
    before = first_setting(screen).is_checked()
    screen.press(first_setting(screen))
    players(is_playing(screen.open(""), "Player 1"), "Add a player")
    for name, words in ((" ", "1 to 24 characters"), ("player 1", "already a player called")):
        type_name(screen, name, "Add")
        audit(words)
    has_no_game(add(screen, NAME))
    expect(first_setting(screen)).to_be_checked(checked=before)
    expect(screen.open("sync").sync("enable")).to_be_visible()

    type_name(players(screen, "Change name"), "Ann", "Save")
    audit("Playing now")
    screen.follow("Start over as a new player")
    audit("You can go back to Ann")
    screen.push("Start over")
    switch(is_playing(screen, "Ann 2"), "Player 1").await_sync()
    expect(first_setting(screen)).to_be_checked(checked=not before)
    expect(screen.open("continue").tiles).to_have_count(20)
    assert audit.found == {}

    screen.page.evaluate("localStorage.clear()")
    screen.page.reload()
    expect(players(screen).page.locator('[data-players="list"] button')).to_have_count(3)


def test_two_tabs_keep_their_players_and_their_unsaved_moves_apart(visit):
    first = watched(visit()).resume(BOARD, mode="zen")
    second = add(another_tab(first), "Bo").open(LINK)
    expect(second.tiles).to_have_count(48)
    first.play(MOVES[:1])
    first.await_actions(1)
    first.page.evaluate(HOLD_STORAGE)
    first.play_at_once(MOVES[1:3])
    first.page.goto("about:blank")
    second.page.reload()
    expect(second.tiles).to_have_count(48)
    expect(first.open("continue").tiles).to_have_count(18)
    is_playing(first.open(""), "Player 1")
    is_playing(another_tab(first).open(""), "Bo")


def test_a_player_is_deleted_after_an_export_and_a_tab_of_theirs_stops(visit):
    screen = visit().open("", save_of(HALF_PLAYED))
    switch(add(screen, "Bo"), "Player 1")
    other = another_tab(screen).open("continue")
    expect(other.tiles).to_have_count(20)
    screen.page.reload()
    players(screen, "Delete player").says("deletes Player 1 from this browser, with all")
    with screen.page.expect_download() as file:
        screen.push("Export profile")
    assert len(json.loads(file.value.path().read_bytes())["games"]["zen"]["actions"]) == 2
    delete(screen)
    other.says("This player has been deleted")
    other.push("Choose a player")
    expect(other.page.locator('[data-players="list"] button')).to_have_text(["Bo Playing now"])
    screen.page.wait_for_function('localStorage["four-rivers-player.first"].includes("erased")')
    assert "four-rivers" not in screen.page.evaluate(DATABASES)

    delete(players(screen, "Delete player"))
    has_no_game(is_playing(screen, "Player 1"))


def test_a_save_that_cannot_be_opened_does_not_lock_the_others_out(visit):
    screen = switch(add(visit(), "Bo"), "Player 1").open("", {"format": 99})
    screen.press(screen.page.get_by_role("dialog").get_by_role("link", name="Change player"))
    screen.push("Bo")
    has_no_game(is_playing(screen, "Bo"))


def test_a_link_to_somebody_elses_account_can_be_joined_as_a_new_player(visit, server):
    bo = Client(server.address).sign_up()
    bo.call("PATCH", "account", {"name": "Bo"})
    screen = visit().open(f"sync/{bo.invite()}", save_of(HALF_PLAYED))
    with screen.page.expect_event("load"):
        screen.push("Join as a new player")
    screen.says("You are playing here as Bo")
    screen.press(screen.sync("join"))
    players(screen.await_sync(), "Delete player").says("stays on the server")
    delete(screen)
    assert bo.everything()["games"]["kept"] == []
    assert len(bo.call("GET", "account")["devices"]) == 1


def test_at_home_a_clean_browser_is_offered_the_players_who_share_a_ranking(visit, start):
    server = start(playing())
    desk = visit(address=server.address, refusals=True)
    desk.store("best/classic", won(Player().start("classic")))
    desk.open("", save_of(HALF_PLAYED)).await_sync()
    add(desk, "Bo").await_sync().open("rankings/classic")
    expect(desk.page.locator('[data-place="1"]')).to_contain_text("Player 1")

    clean = visit(PHONE, server.address, refusals=True).open("")
    audit = Audit(clean)
    audit("Who is playing?")
    clean.push("Player 1")
    expect(clean.await_sync().open("continue").tiles).to_have_count(20)
    type_name(players(clean, "Change name"), "Ann", "Save")
    clean.says("For Ann")
    switch(clean, "Bo").await_sync()
    players(clean, "Delete player")
    audit("from the game on this computer")
    delete(clean)
    assert kept_names(server) == ["Ann"]

    desk.open("").page.reload()
    desk.says("Bo was deleted in another browser")
    assert kept_names(server) == ["Ann"]
    desk.push("Keep this player")
    players(desk.await_sync()).push("Player 1")
    is_playing(desk, "Ann")
    assert kept_names(server) == ["Ann", "Bo"]
    assert audit.found == {}


def test_at_home_a_linked_table_opens_at_once_and_is_merged_only_after_a_yes(visit, start):
    server = start(playing())
    ann = Client(server.address).sign_up()
    ann.call("PATCH", "account", {"name": "Ann"})
    ann.call("POST", "entries", won(on_stage(), 4000))
    for answer, games, names in (
        ("No, keep it as another player", 0, ["Ann", "Player 1"]),
        ("Yes, add it to my progress", 1, ["Ann", "Player 1"]),
    ):
        screen = visit(address=server.address).open(LINK)
        expect(screen.tiles).to_have_count(48)
        assert screen.uncovered(screen.tiles)
        screen.use("hint")
        screen.await_actions(1)
        screen.open("").push("Ann")
        screen.push(answer)
        is_playing(screen, "Ann").await_sync()
        assert (len(ann.everything()["games"]["kept"]), kept_names(server)) == (games, names)
    expect(screen.open(f"rankings/{STAGE}").page.get_by_text("Ann (you)")).to_be_visible()


def test_at_home_a_browser_that_stores_nothing_can_still_be_any_player(visit, start):
    server = start(playing())
    Client(server.address).sign_up()
    screen = visit(address=server.address, sound=True)
    screen.page.add_init_script(BLOCK_STORAGE)
    screen.open("").push("Dismiss")
    screen.follow("A new player")
    type_name(screen, "Bo", "Add")
    is_playing(screen, "Bo").await_sync()
    players(screen, "Delete player").push("Delete for good")
    screen.says("cannot change its players")
    assert kept_names(server) == ["Player 1", "Bo"]


def test_at_home_each_player_fills_the_file_that_replaces_a_damaged_one(visit, start, tmp_path):
    server = start(playing("--data-dir", tmp_path, errors=subprocess.PIPE))
    screen = visit(address=server.address, refusals=True).open("", save_of(HALF_PLAYED))
    add(screen.await_sync(), "Bo").await_sync()
    zero_table(tmp_path / "journey.sqlite3", "games")
    screen.open(LINK).use("hint")
    assert any("has been set aside" in line for line in server.process.stderr)
    switch(screen.await_sync(), "Player 1").await_sync()
    assert kept_names(server) == ["Player 1", "Bo"]
    assert len(Client(server.address).sign_up().everything()["games"]["kept"]) == 1
