"""The main thread's work for each frame of a ten-match combo, from Chromium's trace."""

from collections.abc import Iterator
from itertools import product

from playwright.sync_api import Browser, expect

from benchmarks.browser.player import BrowserPlayer
from benchmarks.browser.tracing import Frame, Trace
from benchmarks.figures import Figure, percentile
from four_rivers import deal
from harness.chromium import chromium
from harness.first_release import first_command
from harness.records import record, save_of
from harness.screen import DESKTOP, PHONE
from harness.servers import Server, serving

COMBOS = 2
MATCHES = 10
# Between presses: a match a second, and a sprint in which the effects of three matches overlap.
PACES_MS = (500, 200)
SHOWS_COMBO = "(streak) => document.querySelector('[data-hud=combo]')?.textContent.includes(streak)"
WINDOWS = (("desktop", DESKTOP, 1), ("phone", PHONE, 2))


def _combo(browser: Browser, player: BrowserPlayer, seed: int, pace_ms: int) -> list[Frame]:
    """The first matches of a full timed table, before a river's landscape."""
    board, solution = deal(seed)
    player.screen.open("continue", save_of(record(board, stage="yangtze-13")))
    expect(player.screen.tiles).to_have_count(144, timeout=60_000)
    player.start_sound()
    points = player.aim(solution[:MATCHES])

    def sprint() -> None:
        player.press(points, pace_ms)
        # Now, since the combo may run out while the trace is being read.
        player.page.wait_for_function(SHOWS_COMBO, arg=str(MATCHES), polling=100, timeout=3000)

    trace = Trace(browser, player.page, sprint)
    expect(player.screen.tiles).to_have_count(144 - 2 * MATCHES)
    return trace.frames()


def _drawn(
    browser: Browser, server: Server, size: tuple[int, int], pixels: int, pace_ms: int
) -> list[Frame]:
    player = BrowserPlayer(browser, server, size, pixels)
    drawn = [frame for seed in range(COMBOS) for frame in _combo(browser, player, seed, pace_ms)]
    player.page.close()
    return drawn


def frames() -> Iterator[Figure]:
    with serving(command=first_command()) as first, serving() as server, chromium() as browser:
        for pace_ms, (window, size, pixels) in product(PACES_MS, WINDOWS):
            drawn = _drawn(browser, server, size, pixels, pace_ms)
            name = f"A frame, {window}, {pace_ms} ms a press: 95th percentile of {len(drawn):,}"
            yield Figure(name, percentile([frame.ms for frame in drawn], 95), " ms", most=17)
            cpu = [frame.cpu_ms for frame in drawn]
            yield Figure("The same in CPU time", percentile(cpu, 95), " ms")
            pressed = [frame.ms for frame in drawn if frame.pressed]
            name = f"The {len(pressed)} frames with a press: median"
            yield Figure(name, percentile(pressed, 50), " ms")
            if pace_ms == min(PACES_MS):
                then = [frame.ms for frame in _drawn(browser, first, size, pixels, pace_ms)]
                yield Figure("The first release's 95th percentile", percentile(then, 95), " ms")
