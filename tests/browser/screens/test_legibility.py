"""How well the faces can be read, measured on the pixels of a table in play."""

import io
import json
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image

from harness.records import record, save_of
from harness.screen import Screen
from studio.screenshots.camera import await_table
from studio.screenshots.faces import BOARD, ROWS

# Tiles about 30 pixels wide, as on a phone.
WINDOW, PIXEL_RATIO = (450, 450), 3
# A fainter mark is a highlight or a shadow, and not ink.
FAINTEST_INK = 1.5
FACES = " ".join(ROWS).split()
FAMILIES = {
    "bamboo": ROWS[0].split()[:9],
    "characters": ROWS[1].split()[:9],
    "dots": ROWS[2].split()[:9],
    "winds": ["EW", "SW", "WW", "NW"],
    "dragons": ["RD", "GD", "WD"],
    "seasons": ["S1", "S2", "S3", "S4"],
    "flowers": ["F1", "F2", "F3", "F4"],
}
BOXES = """(faces) => faces.map((face) => {
  const box = document.querySelector(`[data-tile="${face}"] .face`).getBoundingClientRect();
  return [box.left, box.top, box.right, box.bottom].map((at) => Math.round(at * devicePixelRatio));
})"""


class Face(NamedTuple):
    """WCAG's contrast ratio of each pixel to the same pixel of the bare tile."""

    ratios: np.ndarray

    @property
    def contrast(self) -> float:
        return float(np.median(self.ratios[self.ratios > FAINTEST_INK]))

    @property
    def index_height(self) -> float:
        """As a share of the face's height."""
        height, width = self.ratios.shape
        corner = self.ratios[: int(height * 0.4), : width // 3]
        return float((corner > 3).any(axis=1).sum() / height)


def luminance(screen: Screen) -> np.ndarray:
    rgb = np.asarray(Image.open(io.BytesIO(screen.page.screenshot())).convert("RGB")) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ [0.2126, 0.7152, 0.0722])


def measure(screen: Screen, style: str, board: str = BOARD) -> dict[str, Face]:
    settings = json.dumps({"style": style})
    screen.page.add_init_script(f"localStorage.setItem('four-rivers.settings', '{settings}')")
    screen.open("continue", save_of(record(board, mode="zen")))
    await_table(screen.page)
    boxes = screen.page.evaluate(BOXES, FACES)
    inked = luminance(screen) + 0.05
    screen.page.locator(".face").evaluate_all("(all) => all.forEach((f) => f.style.opacity = 0)")
    bare = luminance(screen) + 0.05
    ratios = np.maximum(inked / bare, bare / inked)
    return {
        face: Face(ratios[top:bottom, left:right])
        for face, (left, top, right, bottom) in zip(FACES, boxes, strict=True)
    }


@pytest.fixture
def faces(visit):
    return lambda *how: measure(visit(WINDOW, device_scale_factor=PIXEL_RATIO), *how)


def by_family(faces: dict[str, Face]) -> dict[str, float]:
    return {
        family: float(np.mean([faces[face].contrast for face in members]))
        for family, members in FAMILIES.items()
    }


def test_a_corner_numeral_is_a_quarter_of_the_face_high(faces):
    classic = faces("classic")
    for face in ("B2", "B4", "D2", "D6", "D8"):
        assert classic[face].index_height > 0.25, face


def test_jade_and_porcelain_have_the_contrast_of_the_classic_style(faces):
    classic = faces("classic")
    weakest = min(face.contrast for face in classic.values())
    for style in ("jade", "porcelain"):
        other = faces(style)
        for family, contrast in by_family(other).items():
            assert contrast >= by_family(classic)[family], (style, family)
        for name, face in other.items():
            assert face.contrast >= weakest, (style, name)


@pytest.mark.parametrize("style", ["classic", "ebony"])
def test_a_face_under_ice_can_be_read(faces, style):
    frozen = [" ".join(f"{face}*" for face in row.split()) for row in ROWS]
    # One pair is free, or a prompt would say that no move is left.
    board = [*frozen, *BOARD.splitlines()[len(ROWS) :], "B1 B1" + " .." * 12]
    for name, face in faces(style, "\n".join(board)).items():
        assert face.contrast >= 3, name
