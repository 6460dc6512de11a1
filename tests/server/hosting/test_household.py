"""The players of `play`."""

import re
from itertools import takewhile

import pytest

from harness.chromium import LAN_NAME
from harness.client import Client
from harness.player import Player
from harness.servers import playing
from tests.server.games import STAGE, games_of, on_stage, take_pairs, won

ANN, BO = "a" * 24, "b" * 24


@pytest.fixture
def desk():
    with playing() as server:
        yield Client(server.address)


def joined(desk, player, **body):
    return Client(desk.address, desk.call("POST", f"players/{player}", body)["token"])


def names(desk):
    return {player["id"]: player["name"] for player in desk.call("GET", "players")}


def printed_code(server):
    said = "".join(takewhile(lambda line: "Ctrl+C" not in line, server.process.stdout))
    return re.search(r"#/sync/(\S+)", said)[1]


def test_each_player_has_a_journey_and_a_plain_sign_up_joins_the_first(desk):
    assert names(desk) == {}
    first = take_pairs(on_stage()).sync(Client(desk.address).sign_up())
    assert names(desk) == {"home": None}
    assert games_of(Player(seed=2).sync(joined(desk, ANN, name="Ann"))) == games_of(Player())
    for device in (Client(desk.address).sign_up(), joined(desk, "home")):
        assert games_of(Player(seed=3).sync(device)) == games_of(first)
    assert list(names(desk).items()) == [("home", "Player 1"), (ANN, "Ann")]


def test_the_players_share_a_ranking_by_name_unless_they_opt_out(desk):
    first = Client(desk.address).sign_up()
    first.call("POST", "entries", won(on_stage(), 4000))
    assert not first.call("GET", "account")["named"]
    ann = joined(desk, ANN, name="<b>Ann</b> 河")
    ann.call("POST", "entries", won(on_stage(), 500))

    def ranked():
        return {entry["name"] for entry in ann.call("GET", f"rankings/{STAGE}")["top"]}

    assert ranked() == {"Player 1", "<b>Ann</b> 河"}
    first.call("PATCH", "account", {"listed": False})
    joined(desk, BO)
    assert ranked() == {None, "<b>Ann</b> 河"}


def test_a_join_keeps_a_chosen_name_and_numbers_one_that_is_taken(desk):
    Client(desk.address).sign_up().call("PATCH", "account", {"name": "Ann"})
    joined(desk, "home", name="Someone else")
    for _ in range(2):
        assert joined(desk, ANN, name=" Ann ").call("GET", "account")["named"]
    assert names(desk) == {"home": "Ann", ANN: "Ann 2"}


def test_bad_input_is_refused_by_name_and_makes_no_player(desk):
    for player, name, code in (
        (ANN, " ", "name_length"),
        (ANN, "A" * 25, "name_length"),
        (ANN, "A\u202en", "name_control_character"),
        ("ann", "Ann", "bad_link"),
    ):
        assert desk.ask("POST", f"players/{player}", {"name": name}).body["code"] == code
    assert names(desk) == {}


def test_a_deleted_player_stays_deleted_and_the_others_stay(desk):
    first, ann = Client(desk.address).sign_up(), joined(desk, ANN, name="Ann")
    take_pairs(on_stage()).sync(first)
    first.call("POST", "entries", won(on_stage(), 4000))
    first.call("DELETE", "account")
    assert names(desk) == {ANN: "Ann"}
    assert ann.call("GET", f"rankings/{STAGE}")["top"] == []
    assert desk.ask("POST", "players/home", {}).body["code"] == "player_deleted"
    # A page that knows of no players must not pour its journey into Ann's.
    again = Client(desk.address).sign_up()
    assert (again.welcome["account"], again.everything()["games"]["kept"]) == ("home", [])


def test_on_a_network_another_device_can_neither_list_nor_join_players(tmp_path):
    with playing("--lan", "--data-dir", tmp_path) as server:
        desk, code = Client(server.address), printed_code(server)
        assert names(desk) == {}
        phone = Client(server.address, Host=LAN_NAME, Origin=f"http://{LAN_NAME}")
        other_site = Client(server.address, Origin="http://other.test")
        member = Client(server.address, Host=LAN_NAME).join(code)
        for caller in (phone, other_site, member):
            for route in (("GET", "players"), ("POST", "players/home", {})):
                assert caller.ask(*route).refusal == (403, "forbidden")
        assert phone.join(joined(desk, ANN).invite()).welcome["account"] == ANN
        member.call("DELETE", "account")
    with playing("--lan", "--data-dir", tmp_path) as server:
        assert Client(server.address).join(printed_code(server)).welcome["account"] == ANN


def test_a_public_server_has_no_players(server, stranger):
    account = Client(server.address).sign_up().welcome["account"]
    for route in (("GET", "players"), ("POST", f"players/{account}", {})):
        assert stranger.ask(*route).refusal == (404, "not_found")
