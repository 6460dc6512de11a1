"""The screenshots that a browser shows when it offers to install the game."""

from collections.abc import Iterator
from pathlib import Path

from harness.screen import PHONE
from studio.screenshots.camera import Camera, save_within
from studio.screenshots.scenes import in_a_match

# The wide one is also a shared link's picture, so it has the shape and the format that those take.
LINK_CARD = 1200, 630


def take(camera: Camera, folder: Path) -> Iterator[Path]:
    with camera.visit(LINK_CARD) as screen:
        wide = in_a_match(screen, "yangtze-43", pairs=9)
    yield save_within(90_000, wide, folder / "preview-wide.jpg")
    with camera.visit(PHONE, style="classic", lacquer="cinnabar") as screen:
        narrow = in_a_match(screen, "yellow-33", pairs=5)
    yield save_within(55_000, narrow, folder / "preview-narrow.webp")
