"""Joins that are repeated, made in a crowd or mistyped."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from four_rivers.server import limits
from harness.client import Client

ATTEMPT = "a secret of one device"


@pytest.fixture(params=["join code", "recovery key"])
def code(request, client):
    return client.invite() if request.param == "join code" else client.welcome["recovery_key"]


def devices(client):
    return client.call("GET", "account")["devices"]


def statuses(stranger, code, attempt=ATTEMPT):
    body = {"code": code, "attempt": attempt}
    return {stranger.ask("POST", route, body).status for route in ("join/preview", "join")}


def age_codes(sql, client, seconds):
    aging = "UPDATE codes SET expires_at = expires_at - :seconds WHERE account = :account"
    sql(aging, seconds=seconds, account=client.welcome["account"])


def test_a_join_whose_reply_is_lost_can_be_repeated(client, stranger, code):
    lost = Client(client.address).join(code, attempt=ATTEMPT)
    for _ in range(limits.OPEN_CODES):
        client.invite()
    host = stranger.call("POST", "join/preview", {"code": code, "attempt": ATTEMPT})
    assert host["account"] == client.welcome["account"]
    assert stranger.join(code.lower(), attempt=ATTEMPT).welcome == lost.welcome
    assert len(devices(stranger)) == 2


def test_repeats_that_race_leave_one_device(client, code):
    with ThreadPoolExecutor(6) as pool:
        joined = list(
            pool.map(lambda _: Client(client.address).join(code, attempt=ATTEMPT), range(6))
        )
    assert [len(devices(device)) for device in joined] == [2] * 6


def test_only_the_same_device_can_repeat_a_join_and_only_in_the_codes_time(client, stranger, sql):
    code = client.invite()
    age_codes(sql, client, 500)
    Client(client.address).join(code, attempt=ATTEMPT)
    assert statuses(stranger, code, None) == statuses(stranger, code, ATTEMPT.upper()) == {404}
    assert statuses(stranger, code) == {200}
    age_codes(sql, client, 100)
    assert statuses(stranger, code) == {404}


def test_a_removed_device_cannot_repeat_its_join(client, stranger, code):
    stranger.join(code, attempt=ATTEMPT)
    client.call("DELETE", f"account/devices/{stranger.welcome['device']}")
    assert statuses(stranger, code) == {404}
    assert len(devices(client)) == 1


def test_a_join_by_key_can_be_repeated_until_the_key_is_replaced(client, stranger, sql):
    key = client.welcome["recovery_key"]
    stranger.join(key, attempt=ATTEMPT)
    age_codes(sql, client, limits.CODE_SECONDS)
    assert len(devices(stranger.join(key, attempt=ATTEMPT))) == 2
    assert len(devices(stranger.join(key, attempt=ATTEMPT.upper()))) == 3
    client.call("POST", "account/recovery-key")
    assert statuses(stranger, key) == statuses(stranger, key, ATTEMPT.upper()) == {404}


def at_once(caller, codes):
    with ThreadPoolExecutor(len(codes)) as pool:
        answers = pool.map(lambda code: caller.ask("POST", "join", {"code": code}), codes)
        return Counter(answer.status for answer in answers)


def test_a_class_behind_one_address_joins_at_once(stranger):
    codes = [Client(stranger.address).sign_up().invite() for _ in range(30)]
    slips = limits.WRONG_GUESSES.most - 1
    assert at_once(stranger, ["0000-0000"] * slips + codes) == {200: 30, 404: slips}


def test_guesses_made_at_once_are_held_to_the_limit(stranger):
    most = limits.WRONG_GUESSES.most
    assert at_once(stranger, ["0000-0000"] * 30) == {404: most, 429: 30 - most}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (lambda key: key[:-1] + "U", "the recovery key is mistyped"),
        (lambda key: key[:-1], "a recovery key has 24, but this has 23"),
    ],
)
def test_a_mistyped_recovery_key_is_not_called_old(client, stranger, typed, cause):
    answer = stranger.ask("POST", "join/preview", {"code": typed(client.welcome["recovery_key"])})
    assert answer.refusal == (404, "wrong_code")
    assert cause in answer.body["cause"]
    assert "minutes" not in answer.body["cause"]


def test_the_devices_of_an_account_have_different_names(client):
    for name in ["Chrome on Linux"] * 3 + ["x" * limits.NAME_LETTERS] * 2:
        Client(client.address).join(client.invite(), device_name=name)
    assert sorted(device["name"] for device in devices(client)) == [
        "A device",
        "Chrome on Linux",
        "Chrome on Linux 2",
        "Chrome on Linux 3",
        "x" * 22 + " 2",
        "x" * 24,
    ]
