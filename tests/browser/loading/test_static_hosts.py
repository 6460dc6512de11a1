"""The exported game on hosts that know nothing of it."""

import re

import pytest
from playwright.sync_api import expect

from four_rivers.server.files import PAGE, export
from harness.records import BOARD, MOVES
from tests.support.static_host import static_host

WORKERS = "async () => (await navigator.serviceWorker.getRegistrations()).length"
CACHED = """async () => {
  const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(kept.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""


@pytest.fixture
def host(start, tmp_path):
    export(tmp_path, None)
    return start(static_host(tmp_path))


def test_no_file_has_a_name_that_stock_hosts_mishandle():
    names = [file.name for file in PAGE.rglob("*")]
    assert "glue.js" in names
    assert [name for name in names if name.startswith(("_", ".")) or ".mjs" in name] == []


def test_a_slow_first_visit_counts_its_bytes_and_offers_the_rules(visit, host):
    host.slow = ".wasm"
    screen = visit(address=host.address).open("zen?seed=7")
    sizes = {file: file.stat().st_size for file in PAGE.rglob("*") if file.suffix == ".zip"}
    [wasm] = (file.stat().st_size for file in PAGE.rglob("*.wasm"))
    bar, whole = screen.page.get_by_role("progressbar"), sum(sizes.values()) + wasm
    half_way = (whole - wasm / 2) / 1e6
    megabytes = f"{round(whole / 1e6, 1):g}"
    expect(bar).to_have_accessible_name(re.compile(rf"^{int(half_way)}\S* of {megabytes} MB"))
    screen.follow("How to play")
    expect(screen.page.get_by_role("heading", name="How to play")).to_be_visible()
    host.go_on.set()
    screen.push("Back")
    expect(screen.tiles).to_have_count(144)
    engine = [name for name in host.asked if name.endswith((".wasm", ".zip"))]
    assert len(engine) == len(set(engine)) == 3


def test_a_start_that_fails_is_not_kept_and_the_mended_host_plays_offline(visit, host):
    host.broken = ".zip"
    screen = visit(address=host.address, offline=True, faults=True).open("")
    screen.says("The game has stopped")
    assert screen.page.evaluate(WORKERS) == 0

    host.broken = None
    screen.push("Reload")
    screen.await_offline_copy()
    screen.resume(BOARD)
    screen.page.context.set_offline(True)
    screen.page.reload()
    screen.play(MOVES[:1])
    screen.await_actions(1)


def test_the_offline_copy_takes_no_error_page_for_a_file(visit, host):
    # The game starts without its pictures, so only the service worker can refuse them.
    host.broken = ".svg"
    screen = visit(address=host.address, offline=True, faults=True).open("")
    installed = screen.page.evaluate("""async () => {
      const { installing: worker } = await navigator.serviceWorker.register("sw.js");
      while (worker.state === "installing") await new Promise((go) => setTimeout(go, 50));
      return worker.state;
    }""")
    assert installed == "redundant"
    assert [url for url in screen.page.evaluate(CACHED) if url.endswith(".svg")] == []
