"""Opening a socket, and running Uvicorn on it."""

import http.client
import ipaddress
import json
import signal
import socket
from collections.abc import Callable
from functools import partial
from typing import cast

import ifaddr
import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from four_rivers.server import processes
from four_rivers.server.api.context import now
from four_rivers.server.config import LOOPBACK, ServerConfig
from four_rivers.server.runner.stalls import StallLog, TimedProtocol
from four_rivers.server.site import health
from four_rivers.server.site.application import HEALTH, create_site
from four_rivers.server.store import household, joins
from four_rivers.server.store.database import Database
from four_rivers.server.store.upgrade import upgrade


def listen(host: str, port: int) -> socket.socket:
    """A socket that already accepts connections. Raises `OSError` if the port cannot be had."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # On Windows SO_REUSEADDR would take a port that is in use; create_server knows that.
    listener = socket.create_server((host, port), family=family)
    # Connections inherit this. Nagle's algorithm would hold a body 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_hosts() -> list[str]:
    """This machine's addresses, the likeliest to be on a home network first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ipaddress.IPv4Address(ip) for ip in found if isinstance(ip, str)]
    hosts = [str(ip) for ip in addresses if not ip.is_loopback and not ip.is_link_local]
    return sorted(
        hosts, key=lambda host: (not host.startswith("192.168."), not host.startswith("10."))
    )


def game_runs_on(port: int) -> bool:
    connection = http.client.HTTPConnection(LOOPBACK, port, timeout=health.ANSWER_SECONDS + 2)
    try:
        connection.request("GET", "/healthz")
        answer = json.loads(connection.getresponse().read(1024))
    except (OSError, ValueError, http.client.HTTPException):
        return False
    finally:
        connection.close()
    return isinstance(answer, dict) and answer.get("game") == HEALTH["game"]


def prepare(location: str) -> Database:
    """Check and migrate the database. Raises `DatabaseUnusable`."""
    database = Database(location)
    try:
        upgrade(database)
    finally:
        database.engine.dispose()
    return database


def invite_home(database: Database) -> str:
    with database.writing() as connection:
        code = joins.invite(connection, household.first(connection), None, now())
    database.engine.dispose()
    return code


def run(
    listener: socket.socket, config: ServerConfig, workers: int = 1, proxy: str | None = None
) -> None:
    """Serve until interrupted. `X-Forwarded-For` is trusted only from `proxy`."""
    processes.allow_many_connections()
    options = _uvicorn_config(partial(_worker_site, config), config, workers, proxy)
    if workers > 1:
        Multiprocess(options, [listener]).run()
    else:
        uvicorn.Server(options).run([listener])


def run_until_damaged(listener: socket.socket, config: ServerConfig) -> bool:
    """Serve until interrupted, or until the database proves damaged. True means damage.

    The listener stays open afterwards, so new connections queue until the next run.
    """
    damaged = False

    def stop() -> None:
        nonlocal damaged
        damaged = server.should_exit = True

    server = uvicorn.Server(_uvicorn_config(partial(create_site, config, stop), config))
    server.run([listener.dup()])
    return damaged


def _worker_site(config: ServerConfig) -> FastAPI:
    # An orphaned worker would hold the port, and the next server could not start.
    processes.when_parent_ends(lambda: signal.raise_signal(signal.SIGTERM))
    return create_site(config)


def _uvicorn_config(
    site: Callable[[], FastAPI], config: ServerConfig, workers: int = 1, proxy: str | None = None
) -> uvicorn.Config:
    # Browsers open spare connections and leave them idle, so a local game does not log stalls.
    log = None if config.home and not config.lan else StallLog(config.stall_seconds)
    return uvicorn.Config(
        site,
        factory=True,
        http=cast(type[TimedProtocol], partial(TimedProtocol, config.stall_seconds, log)),
        ws="none",
        workers=workers,
        log_level="warning",
        access_log=False,
        proxy_headers=proxy is not None,
        forwarded_allow_ips=proxy,
        server_header=False,
        timeout_graceful_shutdown=2,
        timeout_worker_healthcheck=60,
    )
