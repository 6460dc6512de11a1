"""The README's pictures: a stage on a desktop, and a strip of phone screens."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from four_rivers import solve
from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.formats.record import replay
from four_rivers.modes.registry import read_record
from harness.records import save_of
from harness.screen import DESKTOP, PHONE, Screen
from studio.screenshots.camera import Camera, await_table, in_grid, screenshot

MOST_BYTES = 250_000
PIXEL_RATIO = 1.5
WIDEST = 1800
# How far into a match's animation the screenshot is taken.
MOMENT_MS = 130
HOLD_DISSOLVING = """(ms) => document.getAnimations()
  .filter(({ animationName }) => animationName?.endsWith("dissolve"))
  .forEach((animation) => { animation.pause(); animation.currentTime = ms; })"""
PHONE_STAGES = (
    ("yellow-33", "classic", "cinnabar"),
    ("pearl-41", "jade", "lotus-pond"),
    ("amur-43", "porcelain", "indigo"),
)


def _arrive(screen: Screen, route: str, stage: str) -> None:
    screen.open(route, save_of(cleared=STAGE_IDS[: STAGE_IDS.index(stage)], coins=640))


def _in_a_match(screen: Screen, stage: str, pairs: int) -> Image.Image:
    """The stage after so many pairs, at the moment that the next one goes."""
    page = screen.page
    page.clock.install()
    _arrive(screen, f"stage/{stage}", stage)
    screen.push("Deal the tiles")
    await_table(page)
    moves = solve(replay(read_record(screen.await_save(bool))).board).moves
    screen.play(moves[:pairs])
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1.5)
    page.mouse.move(0, 0)
    screen.tap_at_once(*moves[pairs])
    page.evaluate(HOLD_DISSOLVING, MOMENT_MS)
    page.clock.run_for(MOMENT_MS)
    return screenshot(page)


def _save(picture: Image.Image, file: Path) -> Path:
    """At the best quality that fits."""
    for quality in range(90, 30, -5):
        picture.save(file, quality=quality, method=6)
        if file.stat().st_size < MOST_BYTES:
            return file
    raise ValueError(f"{file} does not fit in {MOST_BYTES:,} bytes")


def take(camera: Camera, folder: Path) -> Iterator[Path]:
    with camera.visit(DESKTOP, PIXEL_RATIO) as screen:
        yield _save(_in_a_match(screen, "yangtze-43", pairs=9), folder / "table.webp")
    with camera.visit(PHONE, PIXEL_RATIO) as screen:
        _arrive(screen, "map", "yangtze-22")
        screen.node("yangtze-22").wait_for()
        # The boat sails to its stage.
        screen.page.wait_for_timeout(2500)
        phones = [screenshot(screen.page)]
    for stage, style, lacquer in PHONE_STAGES:
        with camera.visit(PHONE, PIXEL_RATIO, style=style, lacquer=lacquer) as screen:
            phones.append(_in_a_match(screen, stage, pairs=5))
    strip = in_grid(phones, across=len(phones))
    strip.thumbnail((WIDEST, WIDEST))
    yield _save(strip, folder / "phones.webp")
