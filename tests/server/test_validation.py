from typing import get_args

import pytest

from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile
from four_rivers.server.refusal import REASONS, RefusalCode


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (("GET", "entries/xyz"), "that link names no entry; it may be mistyped or cut short"),
        (("POST", "join", {}), "the request's 'code' is missing"),
        (("POST", "join"), "the request's body is missing"),
        (("POST", "join", b"{code"), "the request's body is not JSON"),
        (("POST", "join", []), "the request's body must be a JSON object"),
        (("POST", "entries", [1]), "the request's body must be a JSON object"),
        (("POST", "join", {"code": 1}), "the request's 'code' must be text"),
        (("PATCH", "account", {"listed": 1}), "the request's 'listed' must be true or false"),
        (
            ("POST", "join", {"code": "0", "attempt": "x" * 15}),
            "the request's 'attempt' must have at least 16 characters",
        ),
        (
            ("POST", "join/preview", {"code": "0", "attempt": "x" * 101}),
            "the request's 'attempt' must have at most 100 characters",
        ),
    ],
)
def test_a_request_of_the_wrong_shape_is_refused_in_a_sentence(client, asked, cause):
    answer = client.ask(*asked)
    assert (answer.refusal, answer.body["cause"]) == ((422, "bad_input"), cause)


def sync_body(games=None, **fields):
    return {"format": 1, "since": 0, "games": {"seen": {"w": 1}} | (games or {})} | fields


@pytest.mark.parametrize(
    ("body", "field", "fault"),
    [
        ({}, "format", "is missing"),
        (sync_body(format=True), "format", "must be a whole number"),
        (sync_body(since="0"), "since", "must be a whole number"),
        (sync_body(since=0.5), "since", "must be a whole number"),
        (sync_body(since=-1), "since", "must be at least 0"),
        (sync_body(profile=[]), "profile", "must be a JSON object"),
        (sync_body(profile={}, carried=1), "carried", "must be a list"),
        (sync_body({"seen": {"w": 10**15}}), "games.seen.w", f"must be at most {10**14}"),
        (
            sync_body({"kept": ["w-2"]}),
            "games",
            "keeps a game under a stamp that has not been seen",
        ),
        (sync_body({"copies": {"w-1": {"slot": "zen"}}}), "games.copies.w-1.record", "is missing"),
    ],
)
def test_a_sync_of_the_wrong_shape_is_refused_by_its_field(client, body, field, fault):
    answer = client.ask("POST", "sync", body)
    assert answer.status == 422
    assert answer.body == {
        "reason": "bad_input",
        "cause": f"the request's '{field}' {fault}",
        "code": "invalid_field",
        "values": {"field": field},
    }


@pytest.mark.parametrize(
    "body",
    [
        sync_body({"seen": {"w": 3.0}}, format=1.0, since=0.0),
        sync_body({"kept": None, "copies": None}, profile=None, carried=None, keeps_unknown=None),
        sync_body({"later": 1}, later=1),
        sync_body(keeps_unknown="yes", carried="with no profile"),
        sync_body(profile=write_profile(Profile()), carried=[1, ["a", 2]]),
    ],
)
def test_a_sync_may_be_as_loose_as_the_first_release_allowed(client, body):
    assert client.ask("POST", "sync", body).status == 200


@pytest.mark.parametrize("body", [{"format": 2}, {"format": 2.0, "since": "x", "games": []}])
def test_a_sync_of_a_higher_format_is_newer_whatever_its_shape(client, body):
    assert client.ask("POST", "sync", body).refusal == (409, "newer")


def test_a_profile_is_not_read_before_its_sender_is_known(stranger):
    assert stranger.ask("POST", "sync", {"profile": 1}).refusal == (401, "signed_out")


@pytest.mark.parametrize(
    ("asked", "code", "values"),
    [
        (("PATCH", "account", {"name": " "}), "name_length", {"most": 24}),
        (
            ("PATCH", "account", {"name": "\u202ea"}),
            "name_control_character",
            {"character": "U+202E"},
        ),
        (("POST", "join", {"code": "0" * 201}), "text_too_long", {"field": "code", "most": 200}),
        (("POST", "join", {"code": "0000-0000"}), "wrong_join_code", {"minutes": 10}),
        (("POST", "join", {"code": "0" * 24}), "wrong_recovery_key", {}),
        (
            ("POST", "join", {"code": "000"}),
            "wrong_code_length",
            {"length": 3, "join_code": 8, "recovery_key": 24},
        ),
        (("GET", "rankings/nile"), "no_such_ranking", {}),
        # This one is raised in the replay process, and has to survive pickling.
        (
            ("POST", "entries", {"format": 1, "actions": [0] * 5001}),
            "too_many_actions",
            {"most": 5000},
        ),
    ],
)
def test_a_refusal_has_a_code_and_the_values_for_its_message(client, asked, code, values):
    body = client.ask(*asked).body
    assert (body["code"], body["values"]) == (code, values)


def test_every_code_has_a_reason():
    assert set(REASONS) == set(get_args(RefusalCode))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_body_reads_in_each_encoding(client, encoding):
    for name in ("Zoë", "“Œuf” €"):
        body = f'{{"name":"{name}"}}'.encode(encoding)
        assert client.call("PATCH", "account", body)["name"] == name


def test_a_body_is_decoded_once_so_the_nesting_check_sees_what_is_parsed(client):
    twice = '{"name":"Li"}'.encode("utf-16-le").decode().encode("utf-16")
    assert client.ask("PATCH", "account", twice).body["code"] == "invalid_body"
