"""Records and saves, written out as another program would write them."""

from four_rivers.engine.record import read_record, replay
from four_rivers.engine.tiles import SUITED

# One touching pair on each of twelve rows, and the moves that clear it from the top.
BOARD = "".join(f"{face} {face}\n" for face in SUITED[:12])
MOVES = [((row, 0), (row, 1)) for row in range(12)]


def record(board, *actions, mode="timed", **fields):
    limit = {"seconds": 300} if mode == "timed" else {}
    written = {"format": 1, "mode": mode, **limit, "board": str(board), "actions": list(actions)}
    return written | fields


def match(ms, a, b, do="match"):
    return {"ms": ms, "do": do, "a": list(a), "b": list(b)}


def matches(moves, first_ms=1000, every_ms=1000):
    return [match(first_ms + number * every_ms, a, b) for number, (a, b) in enumerate(moves)]


def tool(ms, do, **fields):
    return {"ms": ms, "do": do, **fields}


def save_of(game):
    slot = "zen" if game["mode"] == "zen" else "classic"
    return {"format": 1, "last": slot, "games": {slot: {"id": "saved", **game}}}


def played(*actions, board=BOARD, **fields):
    return replay(read_record(record(board, *actions, **fields)))


# The scoring example of the rules: paths of 0, 2, 1 and 0 turns.
EXAMPLE = record(
    "B1 B1 .. ..\nC1 XX C1 ..\nD1 .. XX ..\nXX D1 RD RD\n",
    match(1000, (0, 0), (0, 1)),
    match(4000, (1, 0), (1, 2)),
    match(7001, (2, 0), (3, 1)),
    match(8500, (3, 2), (3, 3)),
    seconds=60,
)
