import http.client
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from four_rivers.server import keys, limits
from four_rivers.server.store import accounts
from four_rivers.server.store.database import Database
from four_rivers.server.store.schema import SCHEMA
from harness.client import Client
from tests.server.games import STAGE, on_stage, take_pairs, won

OWN_ROUTES = [
    ("GET", "account", None),
    ("PATCH", "account", {"name": "Intruder"}),
    ("DELETE", "account", None),
    ("DELETE", f"account/devices/{'0' * 24}", None),
    ("POST", "account/codes", None),
    ("POST", "account/recovery-key", None),
    ("POST", "sync", {"format": 1, "since": 0, "games": {"seen": {}}}),
    ("POST", "entries", {}),
]


def is_out(client):
    return {client.ask(*route).refusal for route in OWN_ROUTES} == {(401, "signed_out")}


def test_a_code_names_its_account_and_lets_one_device_in(client, stranger):
    code, account = client.invite(), client.call("GET", "account")
    assert stranger.call("POST", "join/preview", {"code": code})["name"] == account["name"]
    assert stranger.join(code).welcome["account"] == client.welcome["account"]
    assert Client(client.address).ask("POST", "join", {"code": code}).refusal == (404, "wrong_code")
    assert len(client.call("GET", "account")["devices"]) == 2


def test_of_devices_that_race_for_a_code_one_gets_in(client):
    body = {"code": client.invite()}
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: Client(client.address).ask("POST", "join", body), range(6))
    assert sorted(answer.status for answer in answers) == [200] + [404] * 5


def test_a_code_is_good_for_ten_minutes(client, stranger, sql):
    def age(seconds):
        aging = "UPDATE codes SET expires_at = expires_at - :seconds WHERE account = :account"
        sql(aging, seconds=seconds, account=client.welcome["account"])
        return stranger.ask("POST", "join/preview", {"code": code}).status

    code = client.invite()
    assert [age(500), age(100)] == [200, 404]


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f" {' '.join(code)}\r\n",
        lambda code: code.replace("-", "\u00a0\u2013").replace("0", "o").replace("1", "l"),
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
    ],
)
def test_a_code_or_a_recovery_key_may_be_typed_any_way(client, typed):
    for code in (client.invite(), client.welcome["recovery_key"]):
        joined = Client(client.address).join(typed(code))
        assert joined.welcome["account"] == client.welcome["account"]


def test_letters_that_look_like_digits_are_read_as_them():
    """A random code often has neither digit, so the test above may not try this."""
    assert keys.hashed_as_typed("oOiI-lL23") == keys.hashed_as_typed("0011-1123")


def test_a_new_recovery_key_ends_the_old_one(client, stranger):
    new = client.call("POST", "account/recovery-key")["recovery_key"]
    assert stranger.ask("POST", "join", {"code": client.welcome["recovery_key"]}).status == 404
    assert stranger.join(new).welcome["account"] == client.welcome["account"]


def test_the_recovery_keys_id_changes_with_the_key_and_is_no_part_of_it(client, sql):
    first = client.call("GET", "account")["recovery_key_id"]
    assert client.call("PATCH", "account", {"name": "Heron"})["recovery_key_id"] == first
    assert first not in str(sql("SELECT recovery_hash FROM accounts"))
    client.call("POST", "account/recovery-key")
    assert client.call("GET", "account")["recovery_key_id"] not in (first, None)


def test_reads_do_not_wait_for_a_writer(client, location):
    client.call("POST", "entries", won(on_stage()))
    database = Database(location)
    with database.writing() as connection:
        accounts.authenticate(connection, client.token, lock=True)
        assert len(client.call("GET", "account")["devices"]) == 1
        entry = client.call("GET", f"rankings/{STAGE}")["own"]["id"]
        assert client.call("GET", f"entries/{entry}")["own"]
    database.engine.dispose()


def test_a_removed_device_is_out_and_so_are_its_codes(client, stranger):
    phone = client.another_device()
    code = phone.invite()
    client.call("DELETE", f"account/devices/{phone.welcome['device']}")
    assert is_out(phone)
    assert stranger.ask("POST", "join", {"code": code}).status == 404
    assert len(client.call("GET", "account")["devices"]) == 1


@pytest.mark.parametrize("token", [None, "made-up"])
def test_nothing_is_open_without_a_token(server, token):
    assert is_out(Client(server.address, token))


def test_one_account_cannot_read_or_change_another(client, stranger):
    take_pairs(on_stage()).sync(client)
    before = client.everything(), client.call("GET", "account")
    other = stranger.sign_up()
    assert (other.everything()["profile"]["stages"], other.everything()["games"]["kept"]) == (
        {},
        [],
    )
    assert other.ask("DELETE", f"account/devices/{client.welcome['device']}").status == 404
    # The same writer, stamps and game ids, in another account.
    take_pairs(on_stage(), 3).sync(other)
    other.call("PATCH", "account", {"name": "Other", "id": client.welcome["account"]})
    other.call("DELETE", "account")
    assert (client.everything(), client.call("GET", "account")) == before


def test_deleting_an_account_leaves_nothing_of_it(client, stranger, sql):
    def tables_with_it():
        rows = {table: str(sql(f"SELECT * FROM {table}")) for table in SCHEMA.tables}
        return {table for table in rows if client.welcome["account"] in rows[table]}

    phone = client.another_device()
    client.invite()
    take_pairs(on_stage()).sync(client)
    client.call("POST", "entries", won(on_stage()))
    assert tables_with_it() == set(SCHEMA.tables) - {"spent"}
    client.call("DELETE", "account")
    assert tables_with_it() == set()
    assert is_out(phone)
    assert stranger.ask("POST", "join", {"code": client.welcome["recovery_key"]}).status == 404


def test_no_secret_is_stored(client, sql):
    used, attempt = client.invite(), "a secret of one device"
    phone = Client(client.address).join(used, attempt=attempt)
    secrets = (
        client.token,
        client.invite(),
        client.welcome["recovery_key"],
        used,
        attempt,
        phone.token,
    )
    stored = "".join(str(sql(f"SELECT * FROM {table}")) for table in SCHEMA.tables)
    assert not any(
        form in stored for secret in secrets for form in (secret, secret.replace("-", ""))
    )


@pytest.mark.parametrize(
    "name", ["<b>Li</b> & 'Bo'", "李白 🐉", "'; DROP TABLE games;--", "{0} %s"]
)
def test_a_name_stays_text(client, name):
    assert client.call("PATCH", "account", {"name": f"  {name}\n"})["name"] == name


@pytest.mark.parametrize("name", ["", " \u200d", "x" * 25, "a\x00b", "a\u202eb", "\ud800"])
def test_a_name_that_cannot_be_shown_is_refused(client, name):
    before = client.call("GET", "account")
    assert client.ask("PATCH", "account", {"name": name, "listed": True}).refusal == (
        422,
        "bad_input",
    )
    assert client.call("GET", "account") == before


def test_a_full_account_drops_the_device_unseen_for_longest(client, sql):
    sql("UPDATE devices SET seen_at = 0 WHERE id = :id", id=client.welcome["device"])
    for _ in range(limits.DEVICES):
        newest = Client(client.address).join(client.welcome["recovery_key"])
    assert len(newest.call("GET", "account")["devices"]) == limits.DEVICES
    assert is_out(client)


def test_a_sync_that_waits_for_a_writer_holds_up_no_other_request(client, location):
    database, sync_body = Database(location), b'{"format": 1, "since": 0, "games": {"seen": {}}}'
    sync = http.client.HTTPConnection(urlsplit(client.address).netloc, timeout=60)
    headers = {"Authorization": f"Bearer {client.token}", "Content-Type": "application/json"}
    with database.writing() as connection:
        accounts.authenticate(connection, client.token, lock=True)
        sync.request("POST", "/api/v1/sync", sync_body, headers | client.headers)
        for _ in range(5):
            assert client.call("GET", "/server.json")["accounts"] == "open"
    # Had the others been answered only once it gave up waiting, this would be a 503.
    assert sync.getresponse().status == 200
    sync.close()
    database.engine.dispose()
