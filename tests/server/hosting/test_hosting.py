"""Starting, killing and multiplying the server."""

import http.client
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from four_rivers.player.profile_json import read_profile, write_profile
from four_rivers.server.config import LOOPBACK
from four_rivers.server.runner.running import listen, prepare
from four_rivers.server.store.schema import SCHEMA
from harness.client import PROXIED, Client
from harness.servers import COMMAND, serving
from tests.cli.command import run
from tests.player.devices import Device


def test_the_migrations_make_the_schema(new_database):
    database = prepare(new_database())
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []
    database.engine.dispose()


def test_a_newer_database_is_refused_untouched(new_database, sql):
    location = new_database()
    file = prepare(location).file
    sql("UPDATE alembic_version SET version_num = '9999'", on=location)
    before = file and file.read_bytes()
    status, _, errors = run("serve", "--port", 0, "--database", location)
    assert (status, errors.count("\n"), "newer version" in errors) == (2, 1, True)
    assert sql("SELECT * FROM alembic_version", on=location) == [("9999",)]
    assert (file and file.read_bytes()) == before


def test_servers_that_start_together_share_one_database_and_log_no_secret(new_database):
    options = "--database", new_database(), *PROXIED
    second = [*COMMAND, "serve", "--port", "0", "--workers", "2", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(second, **pipes) as other:
        try:
            with serving(*options) as one:
                address = other.stdout.readline().split()[-1]
                client = Client(one.address).sign_up()
                code = client.invite()
                phone = Client(address).join(code)
                assert phone.call("GET", "account") == client.call("GET", "account")
                for guess in range(11):
                    phone.address = (one.address, address)[guess % 2]
                    status = phone.ask("POST", "join", {"code": code}).status
                assert status == 429
        finally:
            other.terminate()
        assert [line.split()[:3] for line in other.stdout] == [["The", "database", "is"]]


def test_a_server_killed_in_mid_write_loses_nothing_acknowledged(new_database):
    options = "--database", new_database(), *PROXIED
    devices = [Device(writer) for writer in "abcd"]
    acknowledged, answers = {}, threading.Semaphore(0)

    def send(device):
        sync_body = {"format": 1, "since": 0, "games": {"seen": {}}}
        client.call("POST", "sync", sync_body | {"profile": write_profile(device.profile)})
        acknowledged[device.writer] = device.profile
        answers.release()

    def play_until_cut_off(device):
        with suppress(OSError, http.client.HTTPException):
            while True:
                send(device.finish(pairs=1))

    with serving(*options) as server, ThreadPoolExecutor(4) as pool:
        client = Client(server.address).sign_up()
        writers = pool.map(play_until_cut_off, devices)
        answered = all(answers.acquire(timeout=60) for _ in range(30))
        server.process.kill()
        list(writers)
    with serving(*options) as server:
        client.address = server.address
        stored = read_profile(client.everything()["profile"])
        assert answered
        assert all(stored.merged(profile) == stored for profile in acknowledged.values())
        # A sync is whole or absent: each game in a ledger has its result.
        assert stored.totals.played == len(stored.results)
        for device in devices:
            send(device)
        played = read_profile(client.everything()["profile"]).totals.played
        assert played == sum(device.begun for device in devices)


def test_only_a_named_proxy_is_believed():
    with serving() as server:
        guesses = [Client(server.address).ask("POST", "join", {"code": "0"}) for _ in range(11)]
    assert guesses[-1].refusal == (429, "too_many")


@pytest.mark.parametrize("proxy", ["localhost", "10.0.0.5, 127.0.0.9/8", "*"])
def test_players_behind_a_proxy_have_rate_limits_of_their_own(proxy):
    with serving("--proxy", proxy, "--max-new-accounts", "1") as server:
        assert [Client(server.address).ask("POST", "accounts", {}).status for _ in "ab"] == [
            200
        ] * 2


def test_workers_end_with_a_parent_that_is_killed():
    with serving("--workers", "2") as server:
        Client(server.address).sign_up()
        server.process.kill()
        # The workers share this pipe, so it ends when the last of them does.
        server.process.communicate(timeout=60)
    listen(LOOPBACK, int(server.port)).close()
