"""A running game server and a Chromium, for browser tests and benchmarks."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright
from toolbox import find_chromium

COMMAND = [sys.executable, "-m", "four_rivers"]
# Chromium would otherwise call out to its maker's servers.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# The first two start a hidden page for each window's address bar, at a second of CPU time.
# This list replaces Playwright's own, so the rest are those of its that matter here.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,AvoidUnnecessaryBeforeUnloadCheckSync"
)
# Loopback under a name that a browser does not count as secure.
LAN_NAME = "rivers.test"
LAUNCH: dict[str, Any] = {
    "executable_path": find_chromium(),
    "args": [
        *QUIET,
        f"--disable-features={UNWANTED}",
        f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    ],
}


class Server(NamedTuple):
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
def serving(*options: str | Path, errors: int | None = None) -> Iterator[Server]:
    """`serve`, on a free port and an empty database unless the options name others."""
    with TemporaryDirectory() as folder:
        defaults = "--port", "0", "--database", f"{folder}/server.sqlite3"
        with running(*COMMAND, "serve", *defaults, *options, errors=errors) as server:
            yield server


@contextmanager
def playing(*options: str | Path, errors: int | None = None) -> Iterator[Server]:
    """`play`, likewise."""
    with TemporaryDirectory() as folder:
        defaults = "--no-browser", "--port", "0", "--data-dir", folder
        with running(*COMMAND, "play", *defaults, *options, errors=errors) as server:
            yield server


def serving_files(folder: Path) -> AbstractContextManager[Server]:
    """A plain file server, which knows nothing of the game."""
    return running(sys.executable, "-um", "http.server", "0", "-b", "127.0.0.1", "-d", folder)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH | {"args": [*LAUNCH["args"], *flags]})
