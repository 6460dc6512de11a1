import re

from playwright.sync_api import expect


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
