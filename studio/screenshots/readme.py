"""The README's pictures: a stage on a desktop, and a strip of phone screens."""

from collections.abc import Iterator
from pathlib import Path

from harness.screen import DESKTOP, PHONE
from studio.screenshots.camera import Camera, in_grid, save_within, screenshot
from studio.screenshots.scenes import arrive, in_a_match

MOST_BYTES = 250_000
PIXEL_RATIO = 1.5
WIDEST = 1800
PHONE_STAGES = (
    ("yellow-33", "classic", "cinnabar"),
    ("pearl-41", "jade", "lotus-pond"),
    ("amur-43", "porcelain", "indigo"),
)


def take(camera: Camera, folder: Path) -> Iterator[Path]:
    with camera.visit(DESKTOP, PIXEL_RATIO) as screen:
        table = in_a_match(screen, "yangtze-43", pairs=9)
    yield save_within(MOST_BYTES, table, folder / "table.webp")
    with camera.visit(PHONE, PIXEL_RATIO) as screen:
        arrive(screen, "map", "yangtze-22")
        screen.node("yangtze-22").wait_for()
        # The boat sails to its stage.
        screen.page.wait_for_timeout(2500)
        phones = [screenshot(screen.page)]
    for stage, style, lacquer in PHONE_STAGES:
        with camera.visit(PHONE, PIXEL_RATIO, style=style, lacquer=lacquer) as screen:
            phones.append(in_a_match(screen, stage, pairs=5))
    strip = in_grid(phones, across=len(phones))
    strip.thumbnail((WIDEST, WIDEST))
    yield save_within(MOST_BYTES, strip, folder / "phones.webp")
