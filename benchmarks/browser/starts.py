"""From opening the page to a tap that the engine has judged, beside the first release."""

import json
import shutil
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from benchmarks.figures import Figure
from four_rivers import deal
from harness.chromium import LAUNCH
from harness.first_release import first_command
from harness.long_life import full_life
from harness.records import Json
from harness.screen import Screen
from harness.servers import Server, serving

ROUNDS, SLOWED_ROUNDS = 5, 3
# A return is short, and varies by a quarter from one visit to the next.
RETURN_ROUNDS = 15
SEED = 7
LINK = f"zen?seed={SEED}"
SLOWDOWN = 4
# A player stays for longer than the page needs to store what it keeps.
STAY_MS = 3000
FIRST_TAP = Path(__file__).with_name("first_tap.js").read_text().rstrip().rstrip(";")
SPIN = """() => {
  const from = performance.now();
  for (let turn = 0, sum = 0; turn < 3e7; turn++) sum = (sum + turn) % 7;
  return performance.now() - from;
}"""
FETCHED = "() => performance.getEntries().reduce((sum, file) => sum + (file.transferSize ?? 0), 0)"


class Start(NamedTuple):
    """The milliseconds until the table is in sight and until a tap is judged, and what came."""

    table: float
    judged: float
    bytes: int
    # The time of one loop in the page and in the engine's worker.
    page_spin: float
    worker_spin: float


class Device:
    """A browser profile on disk. Each visit starts the browser anew, and plays one more move."""

    def __init__(self, playwright: Playwright, server: Server, folder: Path) -> None:
        self._folder = folder
        launch = playwright.chromium.launch_persistent_context
        self._launch = partial(launch, folder, base_url=server.address, **LAUNCH)
        self.played = 0

    def visit(self, route: str, slowdown: int = 1) -> Start:
        if route == LINK and self.played:
            # A visit by the link is a first one.
            shutil.rmtree(self._folder)
            self.played = 0
        with self._launch() as context:
            start = self._timed(context, route, slowdown)
        self.played += 1
        return start

    def _timed(self, context: BrowserContext, route: str, slowdown: int) -> Start:
        [page] = context.pages
        cells = [f"{row},{column}" for row, column in deal(SEED).solution[self.played]]
        page.add_init_script(f"({FIRST_TAP})({json.dumps(cells)})")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        # The browser's own start is not the game's.
        page.wait_for_timeout(1000)
        page.goto(f"./#/{route}", wait_until="commit")
        page.wait_for_function("() => window.marks?.judged", polling=250, timeout=120_000)
        marks, [worker, *_] = page.evaluate("marks"), page.workers
        fetched = page.evaluate(FETCHED) + worker.evaluate(FETCHED)
        Screen(page).await_offline_copy()
        page.wait_for_timeout(STAY_MS)
        spins = page.evaluate(SPIN), worker.evaluate(SPIN)
        return Start(marks["table"], marks["judged"], fetched, *spins)

    def give(self, save: Json) -> None:
        with self._launch() as context:
            Screen(context.pages[0]).store("current", save | {"revision": 1})


def _median(starts: list[Start], sight: str = "judged") -> float:
    return float(statistics.median(getattr(start, sight) for start in starts))


def _compared(work: str, then: float, now: float, most: float | None = None) -> Figure:
    return Figure(f"{work}: {now:,.0f} ms over {then:,.0f} ms", now / then, "x", most=most)


def _in_turn(devices: list[Device], route: str, count: int, slowdown: int = 1) -> list[list[Start]]:
    """Each device's visits. They take turns, so that a change in the host's speed meets all."""
    rounds = [[device.visit(route, slowdown) for device in devices] for _ in range(count)]
    return list(map(list, zip(*rounds, strict=True)))


def _first_visits(devices: list[Device]) -> Iterator[Figure]:
    then, now = _in_turn(devices, LINK, ROUNDS)
    work = "A first visit by a deal's link, over the first release's"
    yield _compared(work, _median(then), _median(now), most=1)
    old, new = _median(then, "bytes"), _median(now, "bytes")
    yield Figure(f"Its bytes: {new:,.0f} over {old:,.0f}", new / old, "x", most=1)
    then, now = _in_turn(devices, LINK, SLOWED_ROUNDS, SLOWDOWN)
    yield _compared(f"The same at a {SLOWDOWN}x slowdown", _median(then), _median(now))


def _returns(devices: list[Device]) -> Iterator[Figure]:
    then, now, long = _in_turn(devices, "continue", RETURN_ROUNDS)
    yield _compared("A return, over the first release's", _median(then), _median(now), most=0.5)
    work = "Its table in sight, over the first release's judged tap"
    yield _compared(work, _median(then), _median(now, "table"), most=0.25)
    work = "A return with a long life saved, over a new player's"
    yield _compared(work, _median(now), _median(long), most=1.2)

    slow_then, slow_now = _in_turn(devices[:2], "continue", SLOWED_ROUNDS, SLOWDOWN)
    yield _compared(f"A return at a {SLOWDOWN}x slowdown", _median(slow_then), _median(slow_now))
    yield _compared("Its table in sight", _median(slow_then), _median(slow_now, "table"))
    for thread in ("page", "worker"):
        spins = (_median(starts, f"{thread}_spin") for starts in (now, slow_now))
        yield _compared(f"A loop in the {thread}, slowed over unslowed", *spins)


def starts() -> Iterator[Figure]:
    with (
        serving(command=first_command()) as first,
        serving() as today,
        sync_playwright() as playwright,
        TemporaryDirectory() as folder,
    ):
        devices = [
            Device(playwright, server, Path(folder, str(number)))
            for number, server in enumerate((first, today, today))
        ]
        yield from _first_visits(devices[:2])
        devices[2].give(full_life())
        devices[2].visit(LINK)
        yield from _returns(devices)
