"""A live server on each database, with the load made on the same machine."""

import json
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from sqlalchemy import insert

from benchmarks.figures import Figure, percentile
from benchmarks.server.cpu_time import postgres_process, tree_seconds
from benchmarks.server.load_generator import Request, request, send
from benchmarks.server.simulated_devices import GAMES, SimulatedDevice
from four_rivers.server.store import schema
from four_rivers.server.store.database import Database
from harness.client import PROXIED, Client
from harness.first_release import first_command
from harness.player import Player
from harness.postgres import postgres
from harness.servers import Server, serving

PLAYERS = 50
FLAT_OUT = {"SQLite": 400, "PostgreSQL": 300}
A_SECOND = 200
SECONDS = 15
# One sync in so many also carries a finished game.
FINISH_EVERY = 10
ENTRIES = 100_000


def _syncs(
    device: SimulatedDevice, count: int, every: int = FINISH_EVERY, first: int = 0
) -> list[Request]:
    return [device.sync(finished=(first + n) % every == 0) for n in range(count)]


def _traffic(devices: Sequence[SimulatedDevice], each: int) -> list[list[Request]]:
    return [_syncs(device, each, first=n) for n, device in enumerate(devices)]


def _players(address: str) -> list[SimulatedDevice]:
    devices = [SimulatedDevice(address) for _ in range(PLAYERS)]
    send(address, _traffic(devices, 4))
    return devices


def _rate(address: str, callers: Sequence[Sequence[Request]]) -> float:
    start = time.perf_counter()
    return len(send(address, callers)) / (time.perf_counter() - start)


def _stored_bytes(location: str) -> int:
    database = Database(location)
    of_file = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    query = of_file if database.file else "SELECT pg_database_size(current_database())"
    with database.reading() as connection:
        size = connection.exec_driver_sql(query).scalar_one()
    database.engine.dispose()
    return int(size)


@contextmanager
def _cpu_ms(server: Server, location: str) -> Iterator[dict[str, float]]:
    """Once the block ends, what it cost the server, and PostgreSQL if that is the database."""
    processes = {"the server": server.process.pid}
    if "://" in location:
        processes["the database"] = postgres_process(location)
    before = {part: tree_seconds(process) for part, process in processes.items()}
    used: dict[str, float] = {}
    yield used
    used |= {part: 1000 * (tree_seconds(processes[part]) - before[part]) for part in before}


def _each(work: str, cpu_ms: dict[str, float], syncs: int) -> Iterator[Figure]:
    for part, ms in cpu_ms.items():
        yield Figure(f"{work}: CPU time a sync in {part}", ms / syncs, " ms")


def _flat_out(
    name: str, server: Server, location: str, devices: Sequence[SimulatedDevice], least: int | None
) -> Iterator[Figure]:
    callers = _traffic(devices, 30)
    with _cpu_ms(server, location) as cpu_ms:
        rate = _rate(server.address, callers)
    yield Figure(f"{name}: syncs a second, flat out", rate, "", least=least)
    yield from _each(f"{name}, flat out", cpu_ms, sum(map(len, callers)))


def _load(name: str, server: Server, location: str) -> Iterator[Figure]:
    address, empty = server.address, _stored_bytes(location)
    devices = _players(address)
    stored = (_stored_bytes(location) - empty) / PLAYERS
    yield from _flat_out(name, server, location, devices, FLAT_OUT[name])

    callers = _traffic(devices, A_SECOND * SECONDS // PLAYERS)
    with _cpu_ms(server, location) as cpu_ms:
        timings = send(address, callers, A_SECOND)
    p95 = percentile([timing.ms for timing in timings], 95)
    yield Figure(f"{name}: a sync at {A_SECOND} a second, 95th percentile", p95, " ms", most=100)
    yield from _each(f"{name}, at {A_SECOND} a second", cpu_ms, len(timings))
    sent = statistics.mean(timing.sent_and_received for timing in timings)
    yield Figure(f"{name}: bytes a sync, both ways", sent / 1000, " KB")
    yield Figure(f"{name}: bytes stored a player", stored / 1000, " KB")

    player = Player().start("classic")
    player.win()
    record = json.dumps(player.record).encode()
    entries = [[request(one.client, "POST", "entries", record)] * 20 for one in devices[:8]]
    send(address, [caller[:1] for caller in entries])
    yield Figure(f"{name}: classic records checked a second", _rate(address, entries), "")
    with ThreadPoolExecutor(1) as background:
        flood = background.submit(send, address, entries)
        timings = send(address, _traffic(devices, 4), 50)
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
        for name, location, first_location in (
            ("SQLite", f"{folder}/bench.sqlite3", f"{folder}/first.sqlite3"),
            ("PostgreSQL", new_database(), new_database()),
        ):
            options = "--workers", "2", *PROXIED
            with serving("--database", first_location, *options, command=first_command()) as first:
                devices = _players(first.address)
                yield from _flat_out(f"{name}, first release", first, first_location, devices, None)
            with serving("--database", location, *options) as server:
                yield from _load(name, server, location)
                yield from _growth(name, server.address)
                yield from _ranking(name, server.address, location)
