"""The whole journey as a file: the profile, the games in progress and the best records."""

import json
from collections.abc import Mapping

from four_rivers.app.arrivals import take_in, unpacking
from four_rivers.app.save import Save
from four_rivers.engine.decoding import decode
from four_rivers.engine.errors import RecordError, naming
from four_rivers.engine.fields import MOST_MARKS, marks_in, parse_json
from four_rivers.engine.formats import Format
from four_rivers.engine.record import LARGEST_FILE, read_record, write_record
from four_rivers.engine.slices import Sliced
from four_rivers.player.profile_json import reading_profile, write_profile

FORMAT = Format("the file")
MOST_GAMES = 64


def exported(save: Save, bests: Mapping[str, object]) -> str:
    """Of the best records it holds as many as `importing` will take, even in UTF-16."""
    games = {slot: game.written() for slot, game in save.games.items() if game.at_stake}
    head = {"format": FORMAT.newest, "profile": write_profile(save.profile), "games": games}
    # The Daily Rivers of years gone by sort first, and are the first to be left out.
    kept = sorted(bests.items(), key=lambda best: (not best[0].startswith("daily"), best[0]))
    while True:
        text = json.dumps(head | {"bests": dict(kept)}, separators=(",", ":"))
        if not kept or (2 * len(text) < LARGEST_FILE and marks_in(text) <= MOST_MARKS):
            return text
        del kept[: 1 + len(kept) // 10]


def importing(save: Save, data: bytes) -> Sliced[None]:
    """Merge a file in. Raises `RecordError`, and then nothing has changed."""
    if len(data) > LARGEST_FILE:
        raise RecordError(f"the file is larger than {LARGEST_FILE >> 20} MiB")
    fields = FORMAT.fields(parse_json(decode(data), "the file"))
    if "profile" not in fields:
        raise RecordError(
            "the file holds no profile" + "; it is one game's record" * ("board" in fields)
        )
    profile = yield from reading_profile(fields.value("profile"))
    games, arrivals, bests = fields.inner("games").entries(), [], {}
    if len(games) > MOST_GAMES:
        raise RecordError(f"the file holds more than {MOST_GAMES} games in progress")
    for slot, written in games:
        with naming(f"the file's {slot[:40]} game"):
            arrivals.append((yield from unpacking(slot, written)))
    for ranking, written in fields.inner("bests").entries():
        with naming(f"the file's best game of {ranking[:40]}"):
            bests[ranking] = read_record(written)
        yield

    save.profile = save.profile.merged(profile)
    for ranking, record in bests.items():
        if save.profile.heads(ranking, record):
            save.new_bests[ranking] = write_record(record)
    take_in(save, arrivals, gone=[], stay=save.attempt is not None and save.attempt.at_stake)
