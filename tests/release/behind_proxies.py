"""Two workers on PostgreSQL behind each documented proxy. `scripts/proxies` runs this."""

import http.client
import json
import socket
import ssl
from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from four_rivers.server import limits
from four_rivers.server.files import PAGE
from harness.chromium import LAN_NAME, chromium
from harness.postgres import postgres
from harness.records import BOARD, MOVES
from harness.screen import Screen
from harness.servers import serving
from tests.release import proxies

expect.set_options(timeout=60_000)
# Each with the `--proxy` that it is documented with.
PROXIES = {"nginx": (proxies.nginx, "127.0.0.1"), "caddy": (proxies.caddy, "*")}
WRONG_CODES = 3


class Site(NamedTuple):
    port: int
    certificate: Path

    @property
    def address(self):
        return f"https://{LAN_NAME}:{self.port}/"

    def ask(self, path, body=None, caller="127.0.0.2", **headers):
        """A request from one of loopback's addresses. It checks the certificate."""
        plain = socket.create_connection(("127.0.0.1", self.port), 60, (caller, 0))
        trust = ssl.create_default_context(cafile=self.certificate)
        connection = http.client.HTTPConnection(LAN_NAME, self.port)
        with trust.wrap_socket(plain, server_hostname=LAN_NAME) as connection.sock:
            headers["Content-Type"] = "application/json"
            connection.request("POST" if body else "GET", path, body, headers)
            response = connection.getresponse()
            return response, response.read()


@pytest.fixture(scope="module", params=PROXIES)
def site(request, tmp_path_factory):
    proxy, callers = PROXIES[request.param]
    folder = tmp_path_factory.mktemp(request.param)
    site = Site(proxies.free_port(), proxies.make_certificate(folder))
    options = f"--workers 2 --proxy {callers} --max-wrong-codes {WRONG_CODES}".split()
    with (
        postgres() as new_database,
        serving("--database", new_database(), "--public-url", site.address, *options) as game,
        proxy(folder, site.port, game.port),
    ):
        assert site.ask("/healthz")[0].status == 200
        yield site


def test_a_second_device_joins_goes_on_with_the_table_and_keeps_an_offline_copy(site):
    with chromium("--ignore-certificate-errors") as browser:
        desk, phone = (
            Screen(browser.new_page(base_url=site.address, reduced_motion="reduce"))
            for _ in range(2)
        )
        desk.resume(BOARD, mode="zen").play(MOVES[:2])
        left = desk.tiles.count()
        desk.open("sync").press(desk.sync("enable"))
        link = desk.await_sync().sync("link").get_attribute("href")
        assert link.startswith(site.address)

        phone.page.goto(link)
        phone.press(phone.sync("join"))
        expect(phone.await_sync().open("continue").tiles).to_have_count(left)
        phone.play(MOVES[2:3])
        phone.await_actions(3)
        phone.sync_now().await_offline_copy()
        expect(desk.sync_now().open("continue").tiles).to_have_count(left - 2)


def test_each_address_has_its_own_limit_whatever_it_claims_to_be(site):
    def guess(caller, claim):
        body, headers = json.dumps({"code": "2222-2222"}), {"X-Forwarded-For": claim}
        return site.ask("/api/v1/join/preview", body, caller, **headers)[0].status

    guesses = [guess("127.0.0.3", f"192.0.2.{number}") for number in range(WRONG_CODES + 1)]
    assert guesses == [404] * WRONG_CODES + [429]
    assert guess("127.0.0.4", "127.0.0.3") == 404


def test_the_largest_body_gets_through_and_a_larger_one_gets_the_games_own_refusal(site):
    assert site.ask("/api/v1/accounts", "{}".ljust(limits.BODY_BYTES))[0].status == 200
    body = "{}".ljust(limits.BODY_BYTES + 1)
    response, refusal = site.ask("/api/v1/accounts", body, Origin="https://example.org")
    assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (413, "*")
    assert json.loads(refusal)["code"] == "request_too_large"


def test_the_engine_comes_compressed_and_a_link_has_its_picture(site):
    wasm = next(PAGE.rglob("*.wasm"))
    response, sent = site.ask(f"/{wasm.relative_to(PAGE)}", **{"Accept-Encoding": "gzip, br"})
    assert response.headers["Content-Type"] == "application/wasm"
    assert sent == wasm.with_suffix(".wasm.br").read_bytes()
    assert f'"og:image" content="{site.address}'.encode() in site.ask("/")[1]
