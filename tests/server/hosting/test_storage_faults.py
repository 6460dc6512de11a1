"""A database that is damaged, full or frozen is noticed, and the host is told why."""

import asyncio
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import text

from four_rivers.server.runner.running import game_runs_on, prepare
from four_rivers.server.site import health
from four_rivers.server.store.database import Database, DatabaseUnusable
from four_rivers.server.store.failures import Failure
from harness.client import Client
from harness.player import Player
from harness.servers import playing, serving
from tests.cli.command import run
from tests.server.games import games_of, on_stage, profile_of, take_pairs, won
from tests.support.damage import PAGE_BYTES, zero_page, zero_table

EVERYTHING = {"format": 1, "since": 0, "games": {"seen": {}}}
LOGGED = {"errors": subprocess.PIPE}


def overwrite(file, table, value):
    with closing(sqlite3.connect(file)) as database, database:
        assert database.execute(f"UPDATE {table} SET value = ?", [value]).rowcount


def log_of(server):
    server.stop()
    return server.process.stderr.read()


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    """A closed database with rows in every table, and values that take several pages."""
    folder = tmp_path_factory.mktemp("filled")
    with playing("--data-dir", folder) as server:
        client = Client(server.address).sign_up()
        take_pairs(on_stage()).sync(client)
        client.call("POST", "entries", won(Player().start("classic")))
        client.invite()
        server.stop()
    with closing(sqlite3.connect(folder / "journey.sqlite3")) as database:
        # A free page holds nothing, so zeroing it would be no damage.
        database.execute("VACUUM")
    return folder / "journey.sqlite3"


def test_any_page_that_is_zeroed_is_found_at_the_start(filled, tmp_path):
    pages, file = filled.stat().st_size // PAGE_BYTES, tmp_path / "server.sqlite3"
    assert pages > 20
    for page in range(1, pages + 1):
        shutil.copy(filled, file)
        zero_page(file, page)
        damaged = file.read_bytes()
        with pytest.raises(DatabaseUnusable, match="is damaged"):
            prepare(str(file))
        assert file.read_bytes() == damaged


def test_what_a_device_may_send_is_never_taken_for_damage(filled, tmp_path):
    file = str(shutil.copy(filled, tmp_path))
    overwrite(file, "games", '{"record":[NaN,"\\ud800\\u0000"]}')
    assert prepare(file).name == file


def test_serve_names_the_damage_and_does_not_start(filled, tmp_path):
    file = tmp_path / "server.sqlite3"
    shutil.copy(filled, file)
    zero_table(file, "parts")
    status, _, errors = run("serve", "--port", 0, "--database", file)
    assert (status, errors.count("\n")) == (2, 1)
    assert f"{file} is damaged" in errors
    assert "backup" in errors


@pytest.mark.parametrize("harm", ["page", "value"])
def test_damage_while_it_serves_fails_the_health_check_and_is_refused_and_logged(tmp_path, harm):
    file = tmp_path / "server.sqlite3"
    with serving("--database", file, **LOGGED) as server:
        client = Client(server.address).sign_up()
        take_pairs(on_stage()).sync(client)
        if harm == "page":
            zero_table(file, "parts")
        else:
            overwrite(file, "parts", "[1,")
        for answer in (client.ask("GET", "/healthz"), client.ask("POST", "sync", EVERYTHING)):
            assert answer.status == 503
            assert answer.body["cause"] == "the database is damaged"
        assert game_runs_on(int(server.port))
        log = log_of(server)
    assert "The database is damaged: " in log
    assert "Traceback" not in log


def test_play_sets_a_damaged_file_aside_and_starts_a_new_one(filled, tmp_path):
    file, kept = tmp_path / "journey.sqlite3", []
    for table in ("parts", "games"):
        shutil.copy(filled, file)
        zero_table(file, table)
        kept.append(file.read_bytes())
        with playing("--data-dir", tmp_path, **LOGGED) as server:
            assert Client(server.address).sign_up().everything()["revision"] == 0
            log = log_of(server)
    aside = sorted(tmp_path.glob("journey-damaged-*.sqlite3"))
    assert [file.read_bytes() for file in aside] == kept
    assert f"has been set aside as {aside[-1].name}" in log


def test_play_does_so_too_when_it_finds_the_damage_while_it_runs(tmp_path):
    with playing("--data-dir", tmp_path, **LOGGED) as server:
        client = Client(server.address).sign_up()
        player = take_pairs(on_stage()).sync(client)
        zero_table(tmp_path / "journey.sqlite3", "parts")
        assert client.ask("POST", "sync", EVERYTHING).status == 503
        assert any("has been set aside" in line for line in server.process.stderr)
        assert client.ask("POST", "sync", EVERYTHING).refusal == (401, "signed_out")
        player = Player(player.save).sync(client.sign_up())
        other = Player(seed=2).sync(Client(server.address).sign_up())
        assert client.ask("GET", "/healthz").status == 200
    assert (profile_of(other), games_of(other)) == (profile_of(player), games_of(player))
    assert len(list(tmp_path.glob("journey-damaged-*.sqlite3"))) == 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it limits another process's files")
def test_a_full_disk_fails_the_health_check_until_there_is_room():
    with serving(**LOGGED) as server:
        client = Client(server.address).sign_up()
        _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        for size, status in ((0, 503), (most, 200), (0, 503)):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, most))
            assert client.ask("GET", "/healthz").status == status
        answer = client.ask("POST", "account/codes")
        assert (answer.status, answer.body["cause"]) == (503, "the database cannot be written")
        assert "The database cannot be written: disk I/O error" in log_of(server)


def test_a_players_write_that_failed_counts_for_a_while(tmp_path, monkeypatch):
    async def check():
        watch, full = health.Health(database), Failure("cannot be written", "the disk is full")
        watch.note(full)
        assert await watch.failure() == full
        monkeypatch.setattr(health, "REMEMBERED_SECONDS", 0)
        assert await watch.failure() is None

    database = prepare(str(tmp_path / "server.sqlite3"))
    asyncio.run(check())
    database.engine.dispose()


@pytest.mark.postgres
def test_a_frozen_postgresql_fails_the_health_check_until_it_thaws(new_postgres_database):
    location = new_postgres_database()
    with serving("--database", location, **LOGGED) as server:
        client, database = Client(server.address), Database(location)
        assert client.ask("GET", "/healthz").status == 200
        with database.reading() as connection:
            others = "pid <> pg_backend_pid() AND datname = current_database()"
            query = f"SELECT pid FROM pg_stat_activity WHERE {others} AND usename = user"
            [backend] = connection.scalars(text(query))
        database.engine.dispose()
        os.kill(backend, signal.SIGSTOP)
        try:
            assert client.ask("GET", "/healthz").refusal == (503, "busy")
        finally:
            os.kill(backend, signal.SIGCONT)
        assert client.ask("GET", "/healthz").status == 200
        assert "The database is not answering" in log_of(server)


@pytest.mark.postgres
def test_a_postgresql_database_in_sql_ascii_works(new_postgres_database):
    with serving("--database", new_postgres_database("SQL_ASCII")) as server:
        client = Client(server.address).sign_up()
        assert client.call("PATCH", "account", {"name": "李白 🐉"})["name"] == "李白 🐉"
        player = take_pairs(on_stage()).sync(client)
        assert games_of(Player(seed=2).sync(client.another_device())) == games_of(player)


@pytest.mark.postgres
def test_a_name_that_the_databases_encoding_lacks_is_refused(new_postgres_database):
    with serving("--database", new_postgres_database("LATIN1")) as server:
        client = Client(server.address).sign_up()
        assert client.ask("PATCH", "account", {"name": "李白"}).refusal == (422, "bad_input")
