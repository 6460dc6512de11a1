"""The page as a player uses it."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

from playwright.sync_api import Locator, Page, expect

from four_rivers import Board, solve
from four_rivers.engine.board.board import AnyMove
from four_rivers.engine.board.tiles import Cell
from four_rivers.engine.formats.record import replay
from four_rivers.modes.registry import read_record
from four_rivers.server.limits import LEAST_MS_A_PAIR
from harness.client import Json
from harness.records import record, save_of

DESKTOP, PHONE, SIDEWAYS = (1280, 720), (390, 844), (844, 390)
PATIENCE_S = 40

# Runs `use` on the store of saves, and gives its request's result once the transaction is done.
WITH_STORE = """(argument) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("four-rivers", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("saves", "readwrite");
    const request = ((saves) => %s)(transaction.objectStore("saves"));
    transaction.oncomplete = () => resolve(request.result);
    opening.result.close();
  };
})"""

KEPT_OFFLINE = """async () => {
  await navigator.serviceWorker.ready;
  while (!navigator.serviceWorker.controller) await new Promise((go) => setTimeout(go, 50));
}"""

HOLD_COMMANDS = """() => {
  const [post, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (command) { held.push([this, command]); };
  return () => {
    Worker.prototype.postMessage = post;
    for (const [worker, command] of held) worker.postMessage(command);
  };
}"""


def middle(target: Locator) -> tuple[float, float]:
    box = target.bounding_box()
    assert box, f"{target} is not in sight"
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Screen:
    """A page object: what a player can press and see, and what the browser has stored."""

    def __init__(self, page: Page, touch: bool = False) -> None:
        self.page, self.touch = page, touch
        self.tiles = page.locator("[data-tile]")

    def store(self, key: str, value: object) -> None:
        """Put a value in the browser's storage, from a page of the site that runs no game."""
        blank = '<link rel="icon" href="data:,">'
        self.page.route(
            "**/blank", lambda route: route.fulfill(body=blank, content_type="text/html")
        )
        self.page.goto("blank")
        self.page.unroute("**/blank")
        self.page.evaluate('localStorage.removeItem("four-rivers.unsaved")')
        self.page.evaluate(WITH_STORE % "saves.put(argument[1], argument[0])", [key, value])

    def stored(self, key: str = "current") -> Any:  # noqa: ANN401
        return self.page.evaluate(WITH_STORE % "saves.get(argument)", key)

    def saved(self) -> Json:
        """The save as the page would load it: with a long profile, the moves are stored apart."""
        save: Json = self.stored()
        moves: Json | None = self.stored("moves")
        if not moves or moves["revision"] != save["revision"]:
            return save
        games = save["games"] | moves["change"]["games"]
        return {**save, **moves["change"]["fields"], "games": games}

    def stored_keys(self) -> list[str]:
        return list(self.page.evaluate(WITH_STORE % "saves.getAllKeys()"))

    def await_save(self, holds: Callable[[Json], object]) -> Json:
        """Wait until the stored record of the last game passes a check."""
        give_up_at = time.monotonic() + PATIENCE_S
        while time.monotonic() < give_up_at:
            if (
                (save := self.saved())
                and save["last"]
                and holds(game := save["games"][save["last"]])
            ):
                return dict(game)
            self.page.wait_for_timeout(50)
        raise AssertionError(f"the save never came; its games are {save and save['games']}")

    def await_actions(self, count: int) -> Json:
        return self.await_save(lambda game: len(game["actions"]) == count)

    def await_offline_copy(self) -> None:
        self.page.evaluate(KEPT_OFFLINE)

    def open(self, route: str, save: Json | None = None) -> Self:
        if save:
            self.store("current", save | {"revision": 1})
        self.page.goto(f"./#/{route}")
        return self

    def resume(self, board: Board | str, *actions: Json, coins: int = 0, **fields: object) -> Self:
        self.open("continue", save_of(record(board, *actions, **fields), coins=coins))
        expect(self.hud("open-pairs")).to_be_visible()
        return self

    def start(self, mode: str, *choices: str) -> Self:
        self.page.goto("./")
        self.press(self.page.get_by_role("link", name=mode).last)
        for name in (*choices, "Deal the tiles"):
            self.push(name)
        expect(self.tiles.first).to_be_visible()
        return self

    def freeze_time(self) -> Self:
        """From here on, time in the page passes only by `wait`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        # With few cores a tap would wait for a frame or a timer, and neither comes.
        return self.report_cores(8)

    def report_cores(self, cores: int) -> Self:
        script = f"void Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {cores}}})"
        self.page.context.add_init_script(script)
        self.page.evaluate(script)
        return self

    def wait(self, ms: int) -> None:
        self.page.clock.fast_forward(ms)

    @contextmanager
    def busy_engine(self) -> Iterator[None]:
        """No command is answered until the block ends, as on a slow phone."""
        release = self.page.evaluate_handle(HOLD_COMMANDS)
        yield
        release.evaluate("(release) => release()")

    def press(self, target: Locator) -> None:
        target.tap() if self.touch else target.click()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def push(self, name: str) -> None:
        self.press(self.button(name))

    def flip(self, setting: str) -> None:
        """Change a switch of the pause menu, and go back to the table."""
        self.push("Pause")
        self.press(self.page.get_by_role("switch", name=setting))
        self.push("Resume")

    def follow(self, name: str) -> None:
        self.press(self.page.get_by_role("link", name=name, exact=True))

    def node(self, stage: str) -> Locator:
        return self.page.locator(f'[data-stage="{stage}"]')

    def tile(self, cell: Cell) -> Locator:
        return self.page.locator(f'[data-cell="{cell[0]},{cell[1]}"][data-tile]')

    def tap(self, *cells: Cell) -> None:
        for cell in cells:
            self.press(self.tile(cell))

    def flick(self, start: Locator, end: Locator) -> None:
        """Drag a finger from one to the other in 10 ms, and lift it while it moves."""
        devtools, now = self.page.context.new_cdp_session(self.page), time.time()
        first, last = (dict(zip("xy", middle(target), strict=True)) for target in (start, end))

        def touch(kind: str, seconds: float, *points: dict[str, float]) -> None:
            event = {"type": kind, "touchPoints": [*points], "timestamp": now + seconds}
            devtools.send("Input.dispatchTouchEvent", event)

        touch("touchStart", 0, first)
        touch("touchMove", 0.008, last)
        touch("touchEnd", 0.01)

    def tap_at_once(self, *cells: Cell) -> None:
        """Taps in one instant, before any frame is drawn or any answer can come."""
        self.page.evaluate(
            """(cells) => cells
              .map((cell) => document.querySelector(`[data-cell="${cell}"]`))
              .forEach((tile) =>
                tile.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true })))""",
            [f"{row},{column}" for row, column in cells],
        )

    def play(self, moves: Sequence[AnyMove]) -> None:
        for a, b, *corner in moves:
            self.tile(a).wait_for()
            left = self.tiles.count()
            self.slide(a, corner[0], b) if corner else self.tap(a, b)
            expect(self.tiles).to_have_count(left - 2)

    def slide_button(self, *path: Cell) -> Locator:
        named = " ".join(f"{row},{column}" for row, column in path)
        return self.page.locator(f'[data-slide="{named}"]')

    def slide(self, a: Cell, corner: Cell, b: Cell) -> None:
        """As a screen reader does, which works whatever else joins the two tiles."""
        self.tap_at_once(a)
        self.slide_button(a, corner, b).dispatch_event("click")

    def play_at_once(self, moves: Sequence[AnyMove]) -> None:
        """On a table with no falls. A real press costs a fifth of a second with no GPU."""
        left = self.tiles.count()
        self.tap_at_once(*(cell for move in moves for cell in move))
        expect(self.tiles).to_have_count(left - 2 * len(moves))

    def clear_table(self) -> None:
        """Win what is on the table, quickly."""
        saved = read_record(self.await_save(bool))
        for count, move in enumerate(solve(replay(saved).board).moves, len(saved.actions) + 1):
            self.tap_at_once(*move) if len(move) == 2 else self.slide(move[0], move[2], move[1])
            # The server ranks no game that is quicker than this.
            self.page.wait_for_timeout(LEAST_MS_A_PAIR)
            if saved.board.movement.shifts_tiles:
                self.await_actions(count)

    def tool(self, name: str) -> Locator:
        return self.page.locator(f'[data-tool="{name}"]')

    def use(self, name: str) -> None:
        self.press(self.tool(name))

    def left(self, tool: str) -> Locator:
        return self.tool(tool).locator("[data-left]")

    def hud(self, name: str) -> Locator:
        return self.page.locator(f'[data-hud="{name}"]')

    def result(self, outcome: str) -> Locator:
        return self.page.locator(f'[data-result="{outcome}"]')

    def glowing(self, glow: str) -> Locator:
        return self.page.locator(f'[data-glow="{glow}"]')

    def sync(self, name: str) -> Locator:
        return self.page.locator(f'[data-sync="{name}"]')

    def await_sync(self, state: str = "synced") -> Self:
        expect(self.page.locator(f'[data-sync-state="{state}"]')).to_be_visible()
        return self

    def sync_now(self) -> Self:
        """Twice, since the second request is made only once the first answer has been merged."""
        for _ in range(2):
            with self.page.expect_response("**/sync"):
                self.page.evaluate("dispatchEvent(new Event('online'))")
        return self.await_sync()

    def says(self, words: str) -> None:
        expect(self.page.get_by_text(words)).to_be_visible()

    def faces(self) -> dict[Cell, str]:
        shown = self.tiles.evaluate_all("(all) => all.map((t) => [t.dataset.cell, t.dataset.tile])")
        cells = ((*cell.split(","), face) for cell, face in shown)
        return {(int(row), int(column)): face for row, column, face in cells}

    def classic_board(self) -> Board:
        faces = self.faces()
        rows = (" ".join(faces.get((row, col), "..") for col in range(12)) for row in range(12))
        return Board.parse("\n".join(rows))

    def uncovered(self, targets: Locator) -> bool:
        """Whether each target lies whole in the window, with nothing over its middle."""
        uncovered: bool = targets.evaluate_all(
            """(all) => all.length > 0 && all.every((target) => {
              const { left, top, right, bottom } = target.getBoundingClientRect();
              const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
              const topmost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
              return inside && target.contains(topmost);
            })"""
        )
        return uncovered
