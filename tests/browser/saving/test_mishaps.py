"""After each of these the player has all progress, and at most the last action is missing."""

import os
import re
import signal
from contextlib import suppress

from playwright.sync_api import Error, expect

from four_rivers.server.files import export
from harness.chromium import LAUNCH
from harness.records import BOARD, MOVES, record, save_of
from harness.screen import Screen
from tests.support.static_host import static_host


def has_coins(screen, count):
    expect(screen.open("").page.get_by_role("img", name=f"{count} coins")).to_be_visible()


def test_the_browser_is_killed_in_mid_game(browser, server, tmp_path):
    def launch():
        how = {"base_url": server.address, "service_workers": "block", "reduced_motion": "reduce"}
        return browser.browser_type.launch_persistent_context(tmp_path, **how, **LAUNCH)

    context = launch()
    processes = context.browser.new_browser_cdp_session()
    screen = Screen(context.pages[0]).resume(BOARD, coins=77)
    own = processes.send("SystemInfo.getProcessInfo")["processInfo"]
    screen.play(MOVES[:5])
    for process in own:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    with suppress(Error):
        context.close()
    with launch() as context:
        screen = Screen(context.pages[0]).open("continue")
        expect(screen.hud("open-pairs")).to_be_visible()
        assert screen.tiles.count() in (14, 16)
        has_coins(screen, 77)


def test_a_write_from_a_stale_tab_is_refused(visit):
    stale = visit().freeze_time().resume(BOARD)
    other = Screen(stale.page.context.new_page())
    other.page.goto("./#/continue")
    expect(other.tiles).to_have_count(24)
    other.play(MOVES[:3])
    other.await_actions(3)
    newer = other.stored()

    stale.tap(*MOVES[5])
    stale.says("The game went on in another tab")
    assert stale.stored() == newer
    stale.push("Continue here")
    expect(stale.tiles).to_have_count(18)


def test_a_damaged_save_is_kept_and_the_one_before_is_loaded(visit):
    screen, damaged = visit(), {"format": 1, "games": "torn", "revision": 9}
    screen.store("previous", save_of(record(BOARD)) | {"revision": 8})
    screen.store("current", damaged)
    screen.page.goto("./#/continue")
    screen.says("The last save was damaged")
    screen.push("Dismiss")
    screen.play(MOVES[:1])
    screen.await_actions(1)
    [key] = [key for key in screen.stored_keys() if key.startswith("damaged")]
    assert screen.stored(key) == damaged


def test_a_return_to_the_table_takes_another_damaged_game_from_the_save_before(visit):
    screen, save, other = visit(), save_of(record(BOARD)), record(BOARD, mode="zen", id="other")
    screen.store("previous", save | {"games": save["games"] | {"zen": other}, "revision": 8})
    screen.store("current", save | {"games": save["games"] | {"zen": "torn"}, "revision": 9})
    screen.page.goto("./#/continue")
    screen.says("One saved game was damaged")
    screen.push("Dismiss")
    screen.play(MOVES[:1])
    screen.await_actions(1)
    assert screen.saved()["games"]["zen"]["id"] == "other"


def test_a_save_from_a_newer_version_is_left_untouched(visit):
    screen, newer = visit(), {"format": 2, "revision": 4}
    screen.store("current", newer)
    screen.page.goto("./#/zen?seed=7")
    screen.says("This save is from a newer version")
    saves = [key for key in screen.stored_keys() if not key.endswith("server.json")]
    assert (screen.stored(), saves) == (newer, ["current"])


def test_without_storage_play_goes_on_with_a_warning(visit):
    screen = visit()
    screen.page.add_init_script("indexedDB.open = () => { throw new Error('denied'); }")
    screen.page.goto("./#/zen?seed=7")
    screen.says("This browser is not storing the game")
    screen.push("Dismiss")
    expect(screen.tiles).to_have_count(144)
    screen.play([screen.classic_board().open_pairs()[0][:2]])


def test_where_both_saves_are_damaged_both_are_kept_and_the_profile_is_loaded(visit):
    screen, damaged = visit(), save_of(coins=77) | {"games": "torn"}
    screen.store("previous", "torn")
    screen.open("zen?seed=7&layout=8x6", damaged).says("The last save was damaged")
    screen.await_save(lambda game: game.get("seed") == 7)
    kept = [screen.stored(key) for key in screen.stored_keys() if "damaged" in key]
    assert kept == ["torn", damaged | {"revision": 1}]
    has_coins(screen, 77)


def test_with_storage_full_play_goes_on_and_is_saved_when_there_is_room(visit):
    screen = visit().freeze_time()
    screen.page.add_init_script("""const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...parts) {
        const request = put.apply(this, parts);
        // As a full disk does, it fails the whole transaction after the fact.
        if (window.full && parts[1] === "view") request.onsuccess = () => this.transaction.abort();
        return request;
      }""")
    screen.resume(BOARD).play(MOVES[:1])
    screen.await_actions(1)
    screen.page.evaluate("window.full = true")
    screen.play(MOVES[5:7])
    screen.says("This browser is not storing the game")
    screen.await_actions(1)
    screen.page.evaluate("window.full = false")
    screen.play(MOVES[7:8])
    screen.await_actions(4)
    expect(screen.page.get_by_role("alert")).to_have_count(0)


def test_the_worker_ends_without_a_word_and_then_never_starts(visit):
    screen = visit(refusals=True).freeze_time().resume(BOARD, coins=77)
    screen.play(MOVES[:2])
    screen.await_actions(2)
    with suppress(Error):
        screen.page.workers[0].evaluate("close()")
    screen.tap(MOVES[2][0])
    for _ in range(5):
        screen.wait(5000)
    screen.says("The engine does not answer")

    # Left unanswered, the request waits until the route is taken away.
    screen.page.context.route("**/worker-*.js", lambda route: None)
    with screen.page.expect_request("**/worker-*.js"):
        screen.push("Reload")
    screen.wait(61_000)
    screen.says("The engine did not start")
    screen.page.context.unroute("**/worker-*.js")
    screen.page.reload()
    screen.play(MOVES[2:3])
    screen.await_actions(3)
    has_coins(screen, 77)


def test_a_new_version_waits_for_the_game_and_then_opens_its_save(visit, start, tmp_path):
    export(tmp_path, None)
    host = start(static_host(tmp_path))
    screen = visit(address=host.address, offline=True).resume(BOARD, coins=77)
    screen.await_offline_copy()
    host.asked.clear()
    page, worker = tmp_path / "index.html", tmp_path / "sw.js"
    page.write_bytes(page.read_bytes().replace(b"<html ", b"<html data-new "))
    worker.write_bytes(re.sub(rb'(index.html",revision:")', rb"\1new", worker.read_bytes()))
    for file in (page, worker):
        os.utime(file, (0, file.stat().st_mtime + 60))
    screen.play(MOVES[:1])
    screen.page.evaluate("""async () => {
      const kept = await (await navigator.serviceWorker.ready).update();
      while (!kept.waiting) await new Promise((go) => setTimeout(go, 50));
    }""")
    screen.play(MOVES[1:2])
    # Another tab, which is at home, lets the new version take over.
    other = Screen(screen.page.context.new_page()).open("")
    expect(other.page.locator("html[data-new]")).to_be_attached()
    other.page.close()
    screen.play(MOVES[2:3])
    assert screen.page.locator("html[data-new]").count() == 0
    screen.open("")
    expect(screen.page.locator("html[data-new]")).to_be_attached()
    has_coins(screen, 77)
    expect(screen.open("continue").tiles).to_have_count(18)
    # Only what has changed was fetched again. The server's address is never kept.
    assert set(host.asked) == {"index.html", "sw.js", "server.json"}
