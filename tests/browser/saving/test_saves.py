from playwright.sync_api import expect

from harness.records import BOARD, MOVES, matches, record, save_of
from harness.screen import PHONE, Screen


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


def test_a_new_deal_asks_before_it_replaces_a_game_even_on_a_double_tap(visit):
    screen = visit(PHONE).resume(BOARD, *matches(MOVES[:5]))
    screen.page.goto("./#/")
    box = screen.page.get_by_role("link", name="Classic Table").last.bounding_box()
    for _ in range(2):
        screen.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    screen.page.goto("./#/")
    screen.page.goto("./#/classic")
    screen.push("Start a new game")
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


def test_settings_export_the_journey_and_import_it_by_merging(visit, tmp_path):
    screen = visit(PHONE).open("settings", save_of(record(BOARD, *matches(MOVES[:2])), coins=300))
    with screen.page.expect_download() as download:
        screen.push("Export profile")
    # As Notepad would save it again.
    text, file = download.value.path().read_text(encoding="utf-8"), tmp_path / "mine.json"
    screen.open("settings", save_of(cleared=["yangtze-01"]))
    for content, words in (
        (text[:-5], "Nothing was imported: the file is not JSON"),
        (text, "is merged"),
    ):
        file.write_text(content + "\r\n", encoding="utf-16")
        with screen.page.expect_file_chooser() as chooser:
            screen.push("Import profile")
        chooser.value.set_files(file)
        screen.says(words)
    expect(screen.open("").page.get_by_role("img", name="325 coins")).to_be_visible()
    expect(screen.open("continue").tiles).to_have_count(20)
