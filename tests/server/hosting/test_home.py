"""`play`: the server that needs no code on its own machine. It is only ever called on loopback."""

import re
from itertools import takewhile

import pytest

from harness.chromium import LAN_NAME
from harness.client import Client
from harness.player import Player
from harness.servers import playing
from tests.server.games import games_of, on_stage, profile_of, take_pairs


def test_progress_outlives_the_browser_the_port_and_the_process(tmp_path):
    folder = tmp_path / "my 100% 河 data?"
    with playing("--data-dir", folder) as server:
        player = take_pairs(on_stage()).sync(Client(server.address).sign_up())
    with playing("--data-dir", folder) as server:
        cleared = Player(seed=2).sync(Client(server.address).sign_up())
    assert (profile_of(cleared), games_of(cleared)) == (profile_of(player), games_of(player))


@pytest.fixture(scope="module")
def home():
    with playing() as server:
        yield server


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": LAN_NAME},
        {"Host": "localhost.rivers.test"},
        {"Host": "127.0.0.1.rivers.test:80"},
        {"Origin": "https://rivers.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(home, headers):
    stranger = Client(home.address, Client(home.address).sign_up().token, **headers)
    for route in (
        ("GET", "/"),
        ("GET", "account"),
        ("POST", "accounts", {}),
        ("OPTIONS", "sync"),
        ("GET", "players"),
        ("POST", "players/home", {}),
    ):
        answer = stranger.ask(*route)
        assert answer.refusal == (403, "forbidden")
        assert "Access-Control-Allow-Origin" not in answer.headers


def test_the_automatic_account_has_no_recovery_key(home):
    assert Client(home.address).sign_up().call("GET", "account")["recovery_key_id"] is None


def test_localhost_is_its_own(home):
    host = f"localhost:{home.port}"
    assert Client(home.address, Host=host, Origin=f"http://{host}").sign_up().token


def test_on_a_network_only_a_device_with_the_code_is_let_in():
    with playing("--lan") as server:
        said = "".join(takewhile(lambda line: "Ctrl+C" not in line, server.process.stdout))
        code = re.search(rf":{server.port}/#/sync/(\S+)", said)[1]
        assert "not encrypted" in said
        assert said.count("█") > 100
        phone = Client(server.address, Host=LAN_NAME, Origin=f"http://{LAN_NAME}")
        assert phone.ask("POST", "accounts", {}).refusal == (403, "forbidden")
        assert phone.ask("GET", "rankings/classic").refusal == (401, "signed_out")
        foreign = Client(server.address, Host=LAN_NAME, Origin="http://other.test")
        assert foreign.ask("POST", "join", {"code": code}).status == 403
        desk = Client(server.address).sign_up()
        assert phone.join(code).welcome["account"] == desk.welcome["account"]
        assert desk.call("POST", "account/codes")["address"] in said
