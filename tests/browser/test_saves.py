from playwright.sync_api import expect

from tests.browser.screen import PHONE, Screen
from tests.support.records import BOARD, MOVES, matches, record, save_of


def test_a_reload_after_a_long_think_shows_the_same_clock(visit):
    screen = visit().freeze_time().resume(BOARD)
    screen.wait(83_000)
    expect(screen.hud("timer")).to_have_text("3:37")
    screen.await_save(lambda game: game.get("elapsed_ms") == 83_000)
    screen.page.reload()
    expect(screen.hud("timer")).to_have_text("3:37")
    screen.play(MOVES[:1])
    assert screen.await_actions(1)["actions"][0]["ms"] == 83_000


def test_a_closed_tab_resumes_and_a_link_resumes_its_own_game(visit):
    screen = visit()
    screen.page.goto("./#/zen?seed=7")
    expect(screen.tiles).to_have_count(144)
    screen.play([screen.classic_board().open_pairs()[0][:2]])
    screen.await_actions(1)
    faces, context = screen.faces(), screen.page.context
    for route in ("./#/continue", "./#/zen?seed=7"):
        screen.page.close()
        screen = Screen(context.new_page())
        screen.page.goto(route)
        expect(screen.tiles).to_have_count(142)
        assert screen.faces() == faces


def test_each_write_has_a_revision_and_keeps_the_save_before(visit):
    screen = visit().freeze_time().resume(BOARD)
    screen.play(MOVES[:2])
    screen.await_actions(2)
    current, previous = screen.stored(), screen.stored("previous")
    assert (current["format"], current["revision"], previous["revision"]) == (1, 3, 2)
    assert len(previous["games"]["classic"]["actions"]) == 1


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


def test_a_save_from_a_newer_version_is_left_untouched(visit):
    screen, newer = visit(), {"format": 2, "revision": 4}
    screen.store("current", newer)
    screen.page.goto("./#/zen?seed=7")
    screen.says("This save is from a newer version")
    assert (screen.stored(), screen.stored_keys()) == (newer, ["current"])


def test_without_storage_play_goes_on_with_a_warning(visit):
    screen = visit()
    screen.page.add_init_script("indexedDB.open = () => { throw new Error('denied'); }")
    screen.page.goto("./#/zen?seed=7")
    screen.says("This browser is not storing the game")
    screen.push("Dismiss")
    expect(screen.tiles).to_have_count(144)
    screen.play([screen.classic_board().open_pairs()[0][:2]])


def test_a_new_deal_asks_before_it_replaces_a_game_even_on_a_double_tap(visit):
    screen = visit(PHONE).resume(BOARD, *matches(MOVES[:5]))
    screen.page.goto("./#/")
    box = screen.page.get_by_role("link", name="Classic Table").last.bounding_box()
    for _ in range(2):
        screen.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    screen.page.goto("./#/")
    screen.page.goto("./#/classic")
    screen.push("Deal a new table")
    screen.says("Give up this game?")
    assert screen.await_actions(5)["id"] == "saved"
    screen.push("Deal the tiles")
    expect(screen.tiles).to_have_count(144)


def test_while_the_engine_starts_the_table_shows_the_clock_waits_and_taps_are_kept(visit):
    screen = visit().freeze_time().resume(BOARD)
    screen.play(MOVES[:1])
    screen.await_actions(1)
    # Left unanswered, the request waits until the route is taken away.
    screen.page.context.route("**/*.wasm", lambda route: None)
    screen.page.reload()
    screen.says("Your taps are kept")
    screen.wait(9000)
    screen.tap(*MOVES[1], *MOVES[2])
    expect(screen.hud("timer")).to_have_text("5:00")
    screen.page.context.unroute("**/*.wasm")
    expect(screen.tiles).to_have_count(18)
    assert [action["ms"] for action in screen.await_actions(3)["actions"]] == [0, 0, 0]
