"""`play` with a damaged file, and a real page that fills the new one."""

import subprocess

from playwright.sync_api import expect

from harness.records import BOARD, MOVES
from harness.servers import playing
from tests.support.damage import zero_table


def test_the_page_fills_the_file_that_replaces_a_damaged_one(visit, start, tmp_path):
    server = start(playing("--data-dir", tmp_path, errors=subprocess.PIPE))
    screen = visit(address=server.address, refusals=True).resume(BOARD, mode="zen")
    screen.play(MOVES[:2])
    screen.await_actions(2)
    screen.await_sync()
    zero_table(tmp_path / "journey.sqlite3", "games")
    screen.play(MOVES[2:3])
    assert any("has been set aside" in line for line in server.process.stderr)
    screen.await_sync().page.context.close()
    expect(visit(address=server.address).open("continue").tiles).to_have_count(18)
