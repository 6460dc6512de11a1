"""Every face in every tile style, as a table in play shows it."""

import re
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from harness.records import record, save_of
from studio.screenshots.camera import Camera, await_table, in_grid, screenshot

STYLES = ("classic", "clear", "pictures", "jade", "bronze", "porcelain", "birch", "ebony", "paper")
ROWS = (
    "B1 B2 B3 B4 B5 B6 B7 B8 B9 EW SW WW NW RD",
    "C1 C2 C3 C4 C5 C6 C7 C8 C9 S1 S2 S3 S4 GD",
    "D1 D2 D3 D4 D5 D6 D7 D8 D9 F1 F2 F3 F4 WD",
)
# Each tile's partner lies below, out of the picture. Seasons and Flowers pair among themselves.
BOARD = "\n".join([*ROWS, *(re.sub(r"[SF]\d", "..", row) for row in ROWS)])
# The windows in which a tile is 26 and 66 pixels wide.
WINDOWS = {"small": (400, 900), "large": (1000, 900)}


def _upper_half(page: Page) -> Image.Image:
    tile = page.locator('[data-cell="0,0"]').bounding_box()
    assert tile
    width, height = tile["width"] * len(ROWS[0].split()), tile["height"] * len(ROWS)
    return screenshot(page, {"x": tile["x"], "y": tile["y"], "width": width, "height": height})


def take(camera: Camera, folder: Path, numerals: bool) -> Iterator[Path]:
    for size, window in WINDOWS.items():
        pictures = []
        for style in STYLES:
            with camera.visit(window, style=style, numerals=numerals) as screen:
                screen.open("continue", save_of(record(BOARD, mode="zen")))
                await_table(screen.page)
                # The tiles are still being laid.
                screen.page.wait_for_timeout(700)
                pictures.append(_upper_half(screen.page))
        sheet = in_grid(pictures, across=2)
        for name, picture in (("colour", sheet), ("grey", sheet.convert("L"))):
            picture.save(file := folder / f"{size}-{name}.png")
            yield file
