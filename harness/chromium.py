"""A headless Chromium, driven by Playwright."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, sync_playwright
from toolbox import find_chromium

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
# This list replaces the one that Playwright passes, so the rest are copied from that.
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
        # Unlike a player's, a headless Chromium passes its software renderer off as a GPU.
        "--disable-software-rasterizer",
        f"--disable-features={UNWANTED}",
        f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    ],
}


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        options: dict[str, Any] = LAUNCH | {"args": [*LAUNCH["args"], *flags]}
        yield playwright.chromium.launch(**options)
