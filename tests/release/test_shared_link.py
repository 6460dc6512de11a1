"""What a crawler finds at a link to the game."""

import html
import re

import pytest

from harness.client import Client
from harness.servers import serving
from tests.cli.command import run


def open_graph(page):
    tags = re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', page.decode())
    return {name: html.unescape(content) for name, content in tags}


@pytest.mark.parametrize(
    ("options", "place"),
    [
        ((), "./"),
        (("--public-url", "https://example.org"), "https://example.org/"),
        (("--public-url", 'https://example.org/a"&河/'), 'https://example.org/a"&河/'),
    ],
)
def test_an_export_has_a_title_and_a_picture_under_its_public_address(tmp_path, options, place):
    assert run("export", tmp_path, "--public-url", "https://earlier.example.org")[0] == 0
    assert run("export", tmp_path, *options)[0] == 0
    # A host would send a compressed copy in its place.
    [index] = tmp_path.glob("index.html*")
    tags = open_graph(index.read_bytes())
    assert tags["title"] == "Four Rivers Mahjong"
    assert tags["image"].startswith(place)
    assert (tmp_path / tags["image"].removeprefix(place)).is_file()


def test_a_server_names_the_picture_under_its_public_address():
    with serving("--public-url", "https://example.org") as server:
        crawler = Client(server.address)
        page = crawler.ask("GET", "/")
        picture = open_graph(page.body)["image"]
        sent = crawler.ask("GET", picture.removeprefix("https://example.org"))
    assert picture.startswith("https://example.org/")
    assert (sent.status, sent.headers["Content-Type"]) == (200, "image/jpeg")
    assert (page.headers["Content-Type"], page.headers["Cache-Control"]) == (
        "text/html",
        "no-cache",
    )
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
