"""What a paused page and a hidden page still draw, when stopped amid a match's effects."""

from collections.abc import Callable, Iterator
from functools import partial

from playwright.sync_api import Browser, Page, expect

from benchmarks.browser.player import BrowserPlayer
from benchmarks.browser.tracing import Trace
from benchmarks.figures import Figure
from harness.chromium import chromium
from harness.records import before, save_of
from harness.servers import serving

GAMES = ("stage/yangtze-13", "torrent")
PACE_MS = 100
# The pause screen fades in for 0.3 s. Drawn frames and animations are counted after that.
ARRIVAL_MS = 500
WATCH_MS = 3000

COUNT_CALLBACKS = """window.callbacks = 0;
const ask = requestAnimationFrame;
window.requestAnimationFrame = (draw) => ask((time) => (callbacks++, draw(time)));"""
RUNNING = "document.getAnimations().filter(({ playState }) => playState === 'running').length"
# An automated Chromium never hides a page, so this fakes it. The page must stop drawing by itself.
SHOW = """(value) => {
  Object.defineProperty(document, "visibilityState", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def _pause(page: Page) -> None:
    page.keyboard.press("p")


def _hide(page: Page) -> None:
    page.evaluate(SHOW, "hidden")


def _watch(
    browser: Browser, player: BrowserPlayer, route: str, stop: Callable[[Page], None]
) -> tuple[int, int, int]:
    """Callbacks from the stop on, then running animations and frames drawn."""
    page, screen = player.page, player.screen
    screen.open(route, save_of(cleared=before("yangtze-13"))).push("Deal the tiles")
    expect(screen.tiles.first).to_be_visible(timeout=60_000)
    player.start_sound()
    points = player.aim(player.solution()[:3])
    playing = Trace(browser, page, partial(player.press, points[:4], PACE_MS))
    if not (playing.count("DrawFrame") and page.evaluate("callbacks")):
        raise RuntimeError("no frame was seen in play, so none could be seen at rest")
    player.press(points[4:], PACE_MS)
    stop(page)
    page.evaluate("callbacks = 0")
    page.wait_for_timeout(ARRIVAL_MS)
    running = page.evaluate(RUNNING)
    resting = Trace(browser, page, partial(page.wait_for_timeout, WATCH_MS))
    return page.evaluate("callbacks"), running, resting.count("DrawFrame")


def rest() -> Iterator[Figure]:
    with serving() as server, chromium() as browser:
        player = BrowserPlayer(browser, server)
        player.page.add_init_script(COUNT_CALLBACKS)
        for state, stop in (("Paused", _pause), ("Hidden", _hide)):
            counts = zip(*(_watch(browser, player, route, stop) for route in GAMES), strict=True)
            works = "animation frame callbacks", "animations running", "frames drawn"
            for work, count in zip(works, counts, strict=True):
                yield Figure(f"{state}: {work}", sum(count), "", most=0)
