"""The picture tiles, at the size of a small phone's."""

from itertools import combinations

from playwright.sync_api import expect

from four_rivers import deal
from harness.records import BOARD, MOVES
from tests.browser.screens.test_screens import small_faces
from tests.support.catalogue import ENGLISH

WIDTH, HEIGHT = 30, 40
MIDDLE_SQUARE = range(5 * WIDTH, 35 * WIDTH)
SEASONS, FLOWERS = ({f"{family}{rank}" for rank in "1234"} for family in "SF")
# For each face: the pixels that it covers, and how many of them have 3:1 against white.
MEASURE = """(tiles, [width, height]) => Promise.all(tiles.map(async (tile) => {
  const image = tile.querySelector(".face");
  await image.decode();
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const covered = [...Array(width * height).keys()].filter((at) => data[4 * at + 3] > 127);
  const light = (at) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const shown = 1 - (1 - data[4 * at + channel] / 255) * data[4 * at + 3] / 255;
    return sum + weight * ((shown + 0.055) / 1.055) ** 2.4;
  }, 0);
  const dark = covered.filter((at) => 1.05 / (light(at) + 0.05) >= 3);
  return [tile.dataset.tile, [covered, dark.length]];
}))"""


def choose_pictures(screen):
    screen.press(screen.open("shop").page.locator('[data-item="pictures"]'))
    return screen


def test_each_kind_has_a_silhouette_of_its_own_and_each_family_shares_one(visit):
    screen = choose_pictures(visit()).resume(deal(7).board)
    expect(screen.tiles).to_have_count(144)
    measured = dict(screen.tiles.evaluate_all(MEASURE, [WIDTH, HEIGHT]))
    assert len(measured) == len(small_faces(screen)) == 42
    for face, (covered, dark) in measured.items():
        assert all(pixel in MIDDLE_SQUARE for pixel in covered), face
        assert len(covered) > len(MIDDLE_SQUARE) / 3, face
        assert dark > len(MIDDLE_SQUARE) / 10, face
    silhouettes = {face: set(covered) for face, (covered, _) in measured.items()}
    for (a, one), (b, other) in combinations(silhouettes.items(), 2):
        overlap = len(one & other) / len(one | other)
        match = {a, b} <= SEASONS or {a, b} <= FLOWERS
        assert overlap > 0.99 if match else overlap < 0.85, (a, b)


def test_a_screen_reader_names_the_picture_that_is_shown(visit):
    screen = choose_pictures(visit()).resume(BOARD)
    # Its 12 rows of two are turned to fill a wide window.
    expect(screen.tile((0, 0))).to_have_accessible_name("Owl, row 1, column 12")
    expect(screen.tile((0, 0))).to_have_attribute("data-tile", "B1")
    screen.play(MOVES[:1])
    expect(screen.page.get_by_text("Owl matched")).to_be_attached()


def test_each_face_has_a_name_of_its_own_as_a_picture():
    faces = [key.removeprefix("face.") for key in ENGLISH if key.startswith("face.")]
    assert len({ENGLISH[f"picture.{face}"] for face in faces}) == 42
