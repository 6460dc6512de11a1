import re

from playwright.sync_api import expect

from four_rivers.server.files import PAGE
from harness.records import BOARD
from harness.servers import serving_files


def test_the_bar_shows_the_bytes_that_have_come(visit):
    screen = visit()
    # Left unanswered, the request waits until the route is taken away.
    screen.page.context.route("**/*.wasm", lambda route: None)
    screen.open("")
    bar = screen.page.get_by_role("progressbar")
    # The library has come, and it is about a fifth of the engine.
    expect(bar).to_have_accessible_name(re.compile(r"^(1[5-9]|2\d)% fetched$"))
    screen.follow("Shop")
    expect(bar).to_have_accessible_name(re.compile(r"^(1[5-9]|2\d)% fetched$"))
    screen.page.context.unroute("**/*.wasm")
    expect(bar).to_have_count(0)
    screen.says("Cinnabar")


def test_a_static_host_is_asked_for_each_of_the_engines_files_once(visit, start):
    screen, asked = visit(address=start(serving_files(PAGE)).address, refusals=True), []
    screen.page.context.on("request", lambda request: asked.append(request.url))
    screen.resume(BOARD)
    assert [sum(url.endswith(kind) for url in asked) for kind in (".wasm", ".zip")] == [1, 1]


def test_without_a_gpu_only_small_scenery_moves(visit):
    screen = visit().resume(BOARD, stage="yangtze-13")
    expect(screen.page.locator(".landscape")).to_contain_class("sprites")
