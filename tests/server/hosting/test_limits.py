import json

import pytest

from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile
from four_rivers.server import limits
from harness.client import Client
from harness.records import BOARD, record, tool
from harness.servers import serving


def sync_body(profile=None, copies=None):
    games = {"seen": {"w": 1000}, "kept": list(copies or ()), "copies": copies or {}}
    return {
        "format": 1,
        "since": 0,
        "profile": write_profile(Profile()) | (profile or {}),
        "games": games,
    }


def copy(*actions):
    return {"slot": "zen", "record": record(BOARD, *actions, mode="zen")}


def test_a_body_that_is_said_to_be_too_large_is_refused_unread(client):
    client.headers["Content-Length"] = str(10**12)
    assert client.ask("POST", "sync", b"{}").refusal == (413, "too_large")


def test_a_body_of_no_stated_length_is_cut_off_at_the_limit(client):
    chunks = iter([b" " * limits.BODY_BYTES, b"{}"])
    assert client.ask("POST", "sync", chunks).refusal == (413, "too_large")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_deep_nesting_is_refused(client, encoding):
    answer = client.ask("POST", "entries", ('{"a":' * 50_000).encode(encoding))
    assert answer.refusal == (413, "too_large")
    assert "32 levels" in answer.body["cause"]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (lambda: sync_body(copies={"w-1": copy(*[tool(0, "hint")] * 5001)}), "5,000 actions"),
        (lambda: sync_body(copies={f"w-{n}": copy() for n in range(1, 66)}), "64 games"),
        (lambda: sync_body({"bests": {str(n): [] for n in range(20_001)}}), "20,000 parts"),
        (lambda: sync_body({"bests": {"x" * 201: []}}), "200 characters"),
    ],
)
def test_a_sync_past_a_limit_is_refused_whole(client, sent, cause):
    before, answer = client.everything(), client.ask("POST", "sync", sent())
    assert answer.refusal == (413, "too_large")
    assert cause in answer.body["cause"]
    assert client.everything() == before


def test_an_account_has_a_size(client):
    def grow(letter):
        return client.ask("POST", "sync", sync_body({"seen": [letter * 3_000_000]}) | {"since": 0})

    assert [grow(letter).status for letter in "abc"] == [200, 200, 413]


def test_a_newer_format_is_told_from_a_damaged_one(client):
    assert client.ask("POST", "sync", sync_body() | {"format": 2}).refusal == (409, "newer")
    assert client.ask("POST", "sync", sync_body({"stages": 3})).refusal == (422, "bad_input")
    assert client.ask("POST", "sync", b"{nonsense").refusal == (422, "bad_input")


def test_any_text_in_a_profile_comes_back_as_it_was(client):
    odd = ["\x00", "\ud800", '"],["', "河"]
    client.call("POST", "sync", sync_body({"seen": odd, "bests": dict.fromkeys(odd, ())}))
    profile = client.everything()["profile"]
    assert sorted(profile["seen"]) == sorted(profile["bests"]) == sorted(odd)


def test_wrong_codes_run_out_and_right_ones_cost_nothing(client, stranger):
    code = client.invite()
    for _ in range(limits.WRONG_GUESSES.most):
        assert stranger.ask("POST", "join/preview", {"code": code}).status == 200
        assert stranger.ask("POST", "join", {"code": "0000-0000"}).status == 404
    # Another address of the same subscriber.
    stranger.headers["X-Forwarded-For"] += "f"
    answer = stranger.ask("POST", "join", {"code": code})
    assert answer.refusal == (429, "too_many")
    assert 0 < int(answer.headers["Retry-After"]) <= 600
    assert Client(client.address).join(code).token


def test_new_accounts_run_out_until_the_hour_is_over(stranger, sql):
    statuses = [stranger.ask("POST", "accounts", {}).status for _ in range(61)]
    assert statuses == [200] * limits.NEW_ACCOUNTS.most + [429]
    sql("UPDATE spent SET until = until - 3600")
    assert stranger.ask("POST", "accounts", {}).status == 200


def test_requests_run_out_for_one_address_and_large_ones_sooner(client, stranger):
    large = json.dumps({"code": "", "padding": " " * (250 * limits.BYTES_A_REQUEST)}).encode()
    assert [stranger.ask("POST", "entries", large).status for _ in range(4)] == [401] * 4
    statuses = [stranger.ask("GET", "nothing").status for _ in range(197)]
    assert statuses == [404] * 196 + [429]
    assert client.ask("GET", "account").status == 200


def test_a_host_sets_the_limits_of_an_address():
    with serving(
        "--max-requests", "9", "--max-new-accounts", "2", "--max-wrong-codes", "3"
    ) as server:
        ask = Client(server.address).ask
        assert [ask("POST", "accounts", {}).status for _ in range(3)] == [200, 200, 429]
        assert [ask("POST", "join", {"code": "0"}).status for _ in range(4)] == [404] * 3 + [429]
        assert [ask("GET", "nothing").status for _ in range(3)] == [404, 404, 429]
