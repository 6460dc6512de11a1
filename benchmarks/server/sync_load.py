"""A live server on each database, with the load made on the same machine."""

import json
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory

from sqlalchemy import insert

from benchmarks.figures import Figure, percentile
from benchmarks.server.load_generator import Request, request, send
from benchmarks.server.simulated_devices import GAMES, SimulatedDevice
from four_rivers.server.store import schema
from four_rivers.server.store.database import Database
from harness.client import PROXIED, Client
from harness.player import Player
from harness.postgres import postgres
from harness.servers import serving

PLAYERS = 50
# PostgreSQL is for several machines. Here it has to share the two cores with the workers.
A_SECOND = {"SQLite": 200, "PostgreSQL": 100}
SECONDS = 15
# One sync in so many also carries a finished game.
FINISH_EVERY = 10
ENTRIES = 100_000


def _syncs(
    device: SimulatedDevice, count: int, every: int = FINISH_EVERY, first: int = 0
) -> list[Request]:
    return [device.sync(finished=(first + n) % every == 0) for n in range(count)]


def _load(name: str, address: str) -> Iterator[Figure]:
    a_second = A_SECOND[name]
    devices = [SimulatedDevice(address) for _ in range(PLAYERS)]

    def traffic(each: int) -> list[list[Request]]:
        return [_syncs(device, each, first=n) for n, device in enumerate(devices)]

    def rate(callers: Sequence[Sequence[Request]]) -> float:
        start = time.perf_counter()
        return len(send(address, callers)) / (time.perf_counter() - start)

    send(address, traffic(4))
    yield Figure(f"{name}: syncs a second, flat out", rate(traffic(30)), "", least=a_second)
    timings = send(address, traffic(a_second * SECONDS // PLAYERS), a_second)
    p95 = percentile([timing.ms for timing in timings], 95)
    yield Figure(f"{name}: a sync at {a_second} a second, 95th percentile", p95, " ms", most=100)

    player = Player().start("classic")
    player.win()
    record = json.dumps(player.record).encode()
    entries = [[request(one.client, "POST", "entries", record)] * 20 for one in devices[:8]]
    send(address, [caller[:1] for caller in entries])
    yield Figure(f"{name}: classic records checked a second", rate(entries), "")
    with ThreadPoolExecutor(1) as background:
        flood = background.submit(send, address, entries)
        timings = send(address, traffic(4), 50)
        flood.result()
    p95 = percentile([timing.ms for timing in timings], 95)
    yield Figure(f"{name}: a sync at 50 a second meanwhile, 95th percentile", p95, " ms", most=100)


def _finishing(device: SimulatedDevice) -> Request:
    return _syncs(device, 1, every=1)[0]


def _growth(name: str, address: str) -> Iterator[Figure]:
    few, many = SimulatedDevice(address), SimulatedDevice(address, 10 * GAMES)
    for work, make in (
        ("a sync with a finished game", _finishing),
        ("a page's first sync", SimulatedDevice.first_sync),
    ):
        timings = send(address, [[make(one) for _ in range(60) for one in (few, many)]])
        for measure, field in (("time", 0), ("bytes", 1)):
            small, large = (
                statistics.median(timing[field] for timing in timings[n::2]) for n in (0, 1)
            )
            words = f"{name}: {work}, {measure} ({small:,.0f}), at ten times the games"
            yield Figure(words, large / small, "\u00d7", most=1.5)


def _ranking(name: str, address: str, location: str) -> Iterator[Figure]:
    last, chance, database = Client(address).sign_up(), random.Random(1), Database(location)
    names = [f"{chance.getrandbits(96):024x}" for _ in range(ENTRIES - 1)]
    account = {"name": "A name", "listed": True, "revision": 0, "stamps": "", "size": 0}
    entry = {"ranking": "torrent", "score": 1, "pairs": 72, "ms": 1, "record": "x" * 400}
    merits = {name: chance.randrange(1, 10**12) for name in names} | {last.welcome["account"]: 0}
    with database.writing() as connection:
        connection.execute(insert(schema.accounts), [account | {"id": name} for name in names])
        rows = [entry | {"id": name, "account": name, "merit": merits[name]} for name in merits]
        connection.execute(insert(schema.entries), rows)
    if not database.file:
        # As autovacuum soon would.
        with database.reading() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql(
                "VACUUM ANALYZE"
            )
    database.engine.dispose()
    place = last.call("GET", "rankings/torrent")["own"]["place"]
    timings = send(address, [[request(last, "GET", "rankings/torrent")] * 100])
    work = f"{name}: the top 100 and place {place:,}, 95th percentile"
    yield Figure(work, percentile([timing.ms for timing in timings], 95), " ms", most=50)


def syncs() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, postgres() as new_database:
        for name, location in (
            ("SQLite", f"{folder}/bench.sqlite3"),
            ("PostgreSQL", new_database()),
        ):
            with serving("--database", location, "--workers", "2", *PROXIED) as server:
                yield from _load(name, server.address)
                yield from _growth(name, server.address)
                yield from _ranking(name, server.address, location)
