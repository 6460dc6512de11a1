"""Clients that stop halfway, against a server of the test's own that waits one second."""

import re
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import pytest

from four_rivers.server.config import LOOPBACK
from four_rivers.server.files import PAGE
from harness.client import Client
from harness.servers import serving

HEAD = b"POST /api/v1/accounts HTTP/1.1\r\nHost: rivers\r\nContent-Length: 100000\r\n\r\n"
WHOLE = b"GET /server.json HTTP/1.1\r\nHost: rivers\r\n\r\n"


@pytest.fixture
def server():
    with serving("--stall-seconds", "1", errors=subprocess.PIPE) as server:
        yield server


def sending(server, data):
    connection = socket.create_connection((LOOPBACK, int(server.port)), timeout=30)
    connection.sendall(data)
    return connection


def await_stalls(server, count):
    while count > 0:
        count -= int(re.search(r"stalling for 1 s: (\d+)", server.process.stderr.readline())[1])
    assert count == 0


def test_a_connection_that_stalls_at_any_step_is_closed_and_logged(server):
    starts = [b"", HEAD[:30], HEAD, HEAD + b"{" * 1000, WHOLE + HEAD]
    with ExitStack() as stack:
        connections = [stack.enter_context(sending(server, start)) for start in starts * 10]
        between = stack.enter_context(sending(server, WHOLE))
        assert between.recv(4096).startswith(b"HTTP/1.1 200")
        between.sendall(HEAD[:30])
        for connection in [*connections, between]:
            with suppress(ConnectionResetError):
                while connection.recv(4096):
                    pass
    await_stalls(server, 51)
    assert Client(server.address).sign_up().token


def drip(connection):
    for _ in range(300):
        connection.sendall(b"a")
        time.sleep(0.1)


def test_a_request_that_only_drips_is_closed(server):
    for start in (b"GET /", HEAD):
        with sending(server, start) as connection, pytest.raises(ConnectionError):
            drip(connection)


def test_a_client_that_takes_no_answer_is_closed(server):
    path = next(PAGE.rglob("*.wasm")).relative_to(PAGE).as_posix()
    with sending(server, f"GET /{path} HTTP/1.1\r\nHost: rivers\r\n\r\n".encode() * 4):
        await_stalls(server, 1)


def test_a_slow_upload_may_take_longer_than_the_time_out(server):
    def slowly():
        for _ in range(25):
            yield b" " * 600
            time.sleep(0.1)
        yield b"{}"

    assert Client(server.address).ask("POST", "accounts", slowly()).status == 200
