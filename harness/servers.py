"""Servers that run in a process of their own for the length of a `with` block."""

import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

COMMAND = [sys.executable, "-m", "four_rivers"]


class Server(NamedTuple):
    """A running server and its address."""

    address: str
    process: subprocess.Popen[str]

    @property
    def port(self) -> str:
        return str(urlsplit(self.address).port)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()


@contextmanager
def running(*command: str | Path, errors: int | None = None) -> Iterator[Server]:
    """Any server that prints its address first."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=errors, text=True, encoding="utf-8"
    ) as process:
        try:
            line = process.stdout.readline() if process.stdout else ""
            [address] = re.findall(r"http://[\d.:]+/", line)
            yield Server(address, process)
        finally:
            process.terminate()


@contextmanager
def serving(
    *options: str | Path, errors: int | None = None, command: Sequence[str] = COMMAND
) -> Iterator[Server]:
    """`serve`, on a free port and an empty database unless the options name others."""
    with TemporaryDirectory() as folder:
        defaults = "--port", "0", "--database", f"{folder}/server.sqlite3"
        with running(*command, "serve", *defaults, *options, errors=errors) as server:
            yield server


@contextmanager
def playing(*options: str | Path, errors: int | None = None) -> Iterator[Server]:
    """`play`, on a free port and with an empty data folder."""
    with TemporaryDirectory() as folder:
        defaults = "--no-browser", "--port", "0", "--data-dir", folder
        with running(*COMMAND, "play", *defaults, *options, errors=errors) as server:
            yield server


def serving_files(folder: Path) -> AbstractContextManager[Server]:
    """A plain file server, which knows nothing of the game."""
    return running(sys.executable, "-um", "http.server", "0", "-b", "127.0.0.1", "-d", folder)
