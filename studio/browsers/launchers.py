"""Starts each browser with an empty profile in `home`, and with its own calls out switched off."""

import json
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from toolbox import find_chromium, find_mini_browser

from harness.chromium import QUIET, UNWANTED
from harness.client import Json
from studio.browsers.processes import await_port, free_port, started, until
from studio.browsers.webdriver import Driver, DriverError, HttpDriver, Marionette

DOWNLOADS = "Downloads"

# It is given its home folder and the sound server's address.
Launcher = Callable[[Path, str], AbstractContextManager[Driver]]

FIREFOX_PREFERENCES = {
    # With no names looked up, it can reach nothing but the game's server.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "marionette.port": 0,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
}
# Their toolbars otherwise keep the windows wider than a phone.
NARROW_WEBKIT = "* { min-width: 0; padding: 0; margin: 0; font-size: 4px }"
NARROW_FIREFOX = ":root { min-width: 0 !important } #navigator-toolbox { visibility: collapse }"


@contextmanager
def _session(port: int, capabilities: Json) -> Iterator[Driver]:
    await_port(port)
    driver = HttpDriver(port, capabilities)
    try:
        yield driver
    finally:
        with suppress(DriverError, OSError):
            driver.send("DeleteSession")


@contextmanager
def chromium(home: Path, sound: str) -> Iterator[Driver]:
    port = free_port()
    options = {
        "binary": find_chromium(),
        "args": [
            *QUIET,
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            "--headless",
            "--disable-software-rasterizer",
            f"--disable-features={UNWANTED}",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            f"--user-data-dir={home / 'profile'}",
        ],
        "prefs": {"download.default_directory": str(home / DOWNLOADS)},
    }
    with (
        started("chromedriver", f"--port={port}", home=home, PULSE_SERVER=sound),
        _session(port, {"goog:chromeOptions": options}) as driver,
    ):
        yield driver


@contextmanager
def firefox(home: Path, sound: str) -> Iterator[Driver]:
    profile = home / "profile"
    (profile / "chrome").mkdir(parents=True)
    (profile / "chrome/userChrome.css").write_text(NARROW_FIREFOX)
    preferences = FIREFOX_PREFERENCES | {"browser.download.dir": str(home / DOWNLOADS)}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    announced = profile / "MarionetteActivePort"
    command = "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile
    # Without the variable, a release ignores "services.settings.server".
    with started(*command, home=home, PULSE_SERVER=sound, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"):
        port = until("Firefox", lambda: announced.read_text() if announced.exists() else None)
        with socket.create_connection(("127.0.0.1", int(port))) as connection:
            yield Marionette(connection)


@contextmanager
def webkit(home: Path, sound: str) -> Iterator[Driver]:
    """WebKitGTK's sample browser. It has no headless mode, and makes no calls of its own."""
    port = free_port()
    (home / ".config/gtk-3.0").mkdir(parents=True)
    (home / ".config/gtk-3.0/gtk.css").write_text(NARROW_WEBKIT)
    screen = "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1100x24"
    command = *screen, "dbus-run-session", "--", "WebKitWebDriver", f"--port={port}"
    # It would pass its software renderer off as a GPU, and the page would move all its scenery.
    options = {"binary": str(find_mini_browser()), "args": ["--automation", "--enable-webgl=false"]}
    drawing = {"LIBGL_ALWAYS_SOFTWARE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    with (
        started(*command, home=home, PULSE_SERVER=sound, **drawing),
        _session(port, {"webkitgtk:browserOptions": options}) as driver,
    ):
        yield driver


LAUNCHERS: dict[str, Launcher] = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
