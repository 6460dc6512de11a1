"""Playing the game up to a moment that is worth a picture."""

from PIL import Image

from four_rivers import solve
from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.formats.record import replay
from four_rivers.modes.registry import read_record
from harness.records import save_of
from harness.screen import Screen
from studio.screenshots.camera import await_table, screenshot

# How far into a match's animation the screenshot is taken.
MOMENT_MS = 130
HOLD_DISSOLVING = """(ms) => document.getAnimations()
  .filter(({ animationName }) => animationName?.endsWith("dissolve"))
  .forEach((animation) => { animation.pause(); animation.currentTime = ms; })"""


def arrive(screen: Screen, route: str, stage: str) -> None:
    screen.open(route, save_of(cleared=STAGE_IDS[: STAGE_IDS.index(stage)], coins=640))


def in_a_match(screen: Screen, stage: str, pairs: int) -> Image.Image:
    """The stage after so many pairs, at the moment that the next one goes."""
    page = screen.page
    page.clock.install()
    arrive(screen, f"stage/{stage}", stage)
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
