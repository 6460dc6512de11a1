import gzip
import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from four_rivers.server.files import PAGE
from harness.servers import serving

WASM = next(PAGE.rglob("*.wasm"))


@pytest.fixture(scope="module")
def get():
    with serving() as server:
        opener = build_opener(ProxyHandler({}))
        yield lambda path, **headers: opener.open(Request(server.address + path, headers=headers))


def test_health(get):
    assert json.load(get("healthz"))["game"] == "four-rivers"


def test_the_page_is_checked_on_every_visit_and_has_a_content_policy(get):
    headers = get("").headers
    assert headers["Cache-Control"] == "no-cache"
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    with pytest.raises(HTTPError, match="304"):
        get("", **{"If-None-Match": headers["ETag"]})


@pytest.mark.parametrize(("accepted", "sent"), [("gzip, br", "br"), ("gzip", "gzip"), ("", None)])
def test_assets_come_compressed_under_their_own_type(get, accepted, sent):
    response = get(WASM.relative_to(PAGE).as_posix(), **{"Accept-Encoding": accepted})
    assert response.headers["Content-Encoding"] == sent
    assert response.headers["Content-Type"] == "application/wasm"
    assert "immutable" in response.headers["Cache-Control"]
    if sent == "gzip":
        assert gzip.decompress(response.read()) == WASM.read_bytes()


def test_a_missing_file_is_not_found(get):
    with pytest.raises(HTTPError, match="404"):
        get("assets/none.js")
