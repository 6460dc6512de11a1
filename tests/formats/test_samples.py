"""What each released format stored must open, whole, for good. A sample is never edited.

A new format gets a folder of real samples here, and a step in its `Format` or an Alembic migration.
"""

import base64
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from four_rivers.engine.errors import NewerFormat
from four_rivers.engine.formats.versions import Format
from harness.client import Client
from harness.player import Player
from harness.servers import serving
from tests.cli.command import run
from tests.server.games import profile_of

FIRST = Path(__file__).with_name("1")
RECOVERY_KEY = "3KK9-62RV-52Q3-YG1G-2BMK-ZDDY"


def holds_the_first_journey(player):
    summary, profile = player.view["summary"], profile_of(player)
    assert (summary["coins"], summary["cleared"], summary["medals"]) == (312, 10, 30)
    assert (profile.totals, profile.bought) == ((2, 2, 48, 426_000, 402), {"paper"})
    games = {
        game["slot"]: game["progress"]["values"]["tiles"] for game in player.view["unfinished"]
    }
    assert games == {"torrent": 46, "daily": 142, "zen": 44}
    return (player.game["clock"]["elapsed_ms"], "redo" in player.usable) == (4200, True)


def test_the_first_save():
    assert holds_the_first_journey(Player(json.loads((FIRST / "save.json").read_bytes())))


def test_the_first_exported_profile():
    player = Player()
    player.ask("import", base64=base64.b64encode((FIRST / "profile.json").read_bytes()).decode())
    assert holds_the_first_journey(player)
    assert len(player.bests) == 1


def test_the_first_record():
    settled = json.loads(run("replay", FIRST / "record.json", "--json")[1])
    assert [settled[name] for name in ("outcome", "score", "medals", "pairs")] == [
        "won",
        14225,
        1,
        24,
    ]


@pytest.mark.parametrize("version", "12")
def test_each_database(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "first.sqlite3")) as database:
        sample = FIRST.with_name(version) / "database.sql"
        database.executescript(sample.read_text(encoding="utf-8"))
    with serving("--database", tmp_path / "first.sqlite3") as server:
        client = Client(server.address).join(RECOVERY_KEY)
        assert holds_the_first_journey(Player(seed=2).sync(client))
        own = client.call("GET", "rankings/yangtze-10")["own"]
        assert (own["name"], own["score"]) == ("Sample 河", 68100)


def test_an_older_format_takes_each_later_step_and_a_newer_one_is_refused():
    third = Format(
        "it", tuple(lambda data, step=step: data | {"steps": data["steps"] + step} for step in "ab")
    )
    assert [third.fields({"format": n, "steps": ""}).text("steps") for n in (1, 2, 3)] == [
        "ab",
        "b",
        "",
    ]
    with pytest.raises(NewerFormat, match="format 4"):
        third.fields({"format": 4})
