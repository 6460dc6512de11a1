"""Syncs that share a transaction fare as they would alone."""

import asyncio
import json

import pytest
from sqlalchemy import event

from four_rivers.player.ledgers import game_id
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile
from four_rivers.server import limits
from four_rivers.server.store import accounts
from four_rivers.server.store.database import Database
from four_rivers.server.store.group_commit import GroupCommit
from four_rivers.server.sync.models import SyncBody
from four_rivers.server.sync.request import read_sync_request
from harness.client import Client

WRITER = "0123456789abcdef01234567"


def move(number, since, **more):
    stamp = game_id(WRITER, number)
    copies = {stamp: {"slot": "zen", "record": {"number": number}}}
    games = {"seen": {WRITER: number}, "kept": [stamp], "copies": copies}
    return {"format": 1, "since": since, "keeps_unknown": True, "games": games, **more}


def stored_numbers(client):
    return [copy["record"]["number"] for copy in client.everything()["games"]["copies"].values()]


@pytest.fixture
def players(server):
    """Three accounts, each with one game and the revision that its device knows."""
    clients = [Client(server.address).sign_up() for _ in range(3)]
    first = move(1, 0, profile=write_profile(Profile(max_combo=1)))
    return [(client, client.call("POST", "sync", first)["revision"]) for client in clients]


@pytest.fixture
def database(location):
    database = Database(location)
    yield database
    database.engine.dispose()


def together(database, *syncs):
    async def all_at_once():
        group = GroupCommit(database)
        read = [(token, read_sync_request(SyncBody(**body))) for token, body in syncs]
        calls = (group.sync(token, request, 0) for token, request in read)
        return await asyncio.gather(*calls, return_exceptions=True)

    return asyncio.run(all_at_once())


def test_syncs_that_arrive_together_commit_once(database, players):
    commits = []
    event.listen(database.engine, "commit", commits.append)
    profile = write_profile(Profile(max_combo=7))
    syncs = [(one.token, move(2, since, profile=profile)) for one, since in players]
    answers = together(database, *syncs)
    assert len(commits) == 1
    for (client, _), answer in zip(players, answers, strict=True):
        stored = client.everything()
        assert (stored["revision"], stored["profile"]["max_combo"]) == (answer.revision, 7)
        assert stored_numbers(client) == [2]


def test_a_stranger_a_device_behind_and_an_accounts_second_sync_are_left_out(database, players):
    (first, since), (behind, known), _ = players
    syncs = [(first.token, move(2, since)), (first.token, move(3, since))]
    syncs += [(behind.token, move(2, known + 1)), ("stranger", move(2, since))]
    assert [answer is None for answer in together(database, *syncs)] == [False, True, True, True]
    assert (stored_numbers(first), stored_numbers(behind)) == ([2], [1])


def test_one_that_is_refused_leaves_nothing_written_and_each_to_go_alone(database, players, sql):
    full = players[1][0].welcome["account"]
    sql("UPDATE accounts SET size = :size WHERE id = :id", size=limits.PROFILE_BYTES, id=full)
    before = [client.everything() for client, _ in players]
    bodies = [move(2, since, profile=write_profile(Profile(max_combo=7))) for _, since in players]
    syncs = [(client.token, body) for (client, _), body in zip(players, bodies, strict=True)]
    assert together(database, *syncs) == [None] * 3
    assert [client.everything() for client, _ in players] == before
    statuses = [
        Client(players[0][0].address, token).ask("POST", "sync", body).status
        for token, body in syncs
    ]
    assert statuses == [200, 413, 200]


def test_nobody_is_answered_if_the_commit_fails(database, players):
    def fail(_):
        raise OSError("the disk is full")

    event.listen(database.engine, "commit", fail)
    answers = together(database, *((client.token, move(2, since)) for client, since in players))
    assert [type(answer) for answer in answers] == [OSError] * 3
    assert [stored_numbers(client) for client, _ in players] == [[1]] * 3


def test_a_locked_account_does_not_hold_up_the_others(database, players):
    if database.file:
        pytest.skip("SQLite has one lock for all accounts")
    with database.writing() as connection:
        accounts.authenticate(connection, players[0][0].token, lock=True)
        answers = together(database, *((one.token, move(2, since)) for one, since in players))
    assert [answer is None for answer in answers] == [True, False, False]


def test_any_text_or_number_in_a_game_comes_back_as_it_was(players):
    for (client, since), odd in zip(players, ("\ud800", "é🐉\0\x7f", [10**40, 1e16]), strict=True):
        body = move(2, since)
        [copy] = body["games"]["copies"].values()
        copy["record"]["odd"] = odd
        client.call("POST", "sync", json.dumps(body))
        assert client.everything()["games"]["copies"] == body["games"]["copies"]
