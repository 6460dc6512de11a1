"""A running game server and a Chromium, for browser tests and benchmarks."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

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
LAUNCH: dict[str, Any] = {
    "executable_path": find_chromium(),
    "args": [*QUIET, f"--disable-features={UNWANTED}"],
}


class Server(NamedTuple):
    address: str
    process: subprocess.Popen[str]

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()


@contextmanager
def serving(*command: str) -> Iterator[Server]:
    """A server on a free port: the game's own, or any that prints its address first."""
    command = command or (*COMMAND, "play", "--port", "0", "--no-browser")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = process.stdout.readline() if process.stdout else ""
            [address] = re.findall(r"http://[\d.:]+/", line)
            yield Server(address, process)
        finally:
            process.terminate()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH)
