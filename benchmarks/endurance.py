"""Whether memory grows from game to game, in one load of the page."""

from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.heaps import held, note_memory
from benchmarks.seat import Seat
from harness.rig import chromium, serving

EARLY, LATE = 5, 50
# Each five games: the course, and what is chosen on its briefing.
ROUND = (
    ("zen", "8\u00d76"),
    ("classic", "Stopwatch", "8\u00d76"),
    ("zen", "8\u00d76"),
    ("classic", "Stopwatch", "8\u00d76"),
    ("zen", "12\u00d712"),
)
PACE_MS = 10
# Old bitmaps are let go five seconds after new ones are made.
SETTLING_MS = 6000


def _play(seat: Seat, course: str, *choices: str) -> None:
    """From the home screen through a briefing and a won game, and back."""
    screen = seat.screen.open(course)
    for name in (*choices, "Deal the tiles"):
        screen.push(name)
    screen.await_save(lambda game: not game["actions"])
    seat.press(seat.aim(seat.solution()), PACE_MS)
    screen.page.wait_for_function("() => document.querySelector('[data-result=won]') !== null")
    screen.open("")


def growth() -> Iterator[Figure]:
    readings = []
    with serving() as server, chromium() as browser:
        seat = Seat(browser, server)
        note_memory(seat.page)
        seat.screen.open("")
        seat.start_sound()
        for game in range(LATE):
            _play(seat, *ROUND[game % len(ROUND)])
            if game + 1 in (EARLY, LATE):
                seat.page.wait_for_timeout(SETTLING_MS)
                readings.append(held(browser, seat.page))
    early, late = readings
    for name, (first, unit) in early.items():
        last = late[name][0]
        work = f"{name}: {first:.4g}{unit} after {EARLY} games, {last:.4g}{unit} after {LATE}"
        yield Figure(work, 100 * (last / first - 1), "%", most=20)
