import shutil
import signal
import time
import traceback
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from harness.servers import serving
from studio.browsers.launchers import DOWNLOADS, LAUNCHERS
from studio.browsers.speakers import speakers
from studio.browsers.tour import Tour
from studio.browsers.webdriver import DriverError
from studio.browsers.window import Window


def passes(tour: Tour) -> bool:
    """Stops at a step that fails, since the next goes on from it. None depends on the sound."""
    passed = True
    for step in tour.steps:
        name, began = step.__name__.replace("_", " "), time.monotonic()
        try:
            seen = step()
            errors = tour.window.errors()
            assert not errors, f"errors in the page: {errors}"
        except Exception:
            print(f"  FAILED {name}\n{traceback.format_exc()}", flush=True)
            with suppress(DriverError, OSError):
                tour.window.snap("failed")
                print("  Errors in the page:", tour.window.errors())
            if step != tour.sound:
                return False
            passed = False
        else:
            print(f"  ok {name}: {seen} ({time.monotonic() - began:.0f} s)", flush=True)
    return passed


def check(browser: str, pictures: Path) -> bool:
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir(parents=True)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        (home / DOWNLOADS).mkdir()
        try:
            with (
                serving() as server,
                speakers(home) as sound,
                LAUNCHERS[browser](home, sound.address) as driver,
            ):
                print(browser, driver.version, flush=True)
                window = Window(driver, browser == "chromium", pictures)
                # WebKit's sample browser asks where to save, in a window that WebDriver cannot see.
                return passes(Tour(window, server, sound, home / DOWNLOADS, browser != "webkit"))
        except (DriverError, OSError) as error:
            print(f"{browser} did not start: {error}. Its output is in {pictures}.", flush=True)
            return False
        finally:
            for log in home.glob("*.log"):
                shutil.copy(log, pictures)


def main(
    browsers: Annotated[
        list[str] | None, typer.Argument(help=f"Any of {', '.join(LAUNCHERS)}. Without one, all.")
    ] = None,
    out: Annotated[Path, typer.Option(help="Where the screenshots go.")] = Path("dist/browsers"),
) -> None:
    """Play the built page in each browser, and take screenshots at two sizes."""
    if unknown := set(browsers or ()) - set(LAUNCHERS):
        raise typer.BadParameter(f"{min(unknown)} is not one of {', '.join(LAUNCHERS)}")
    failed = [browser for browser in browsers or LAUNCHERS if not check(browser, out / browser)]
    print(f"Failed in {', '.join(failed)}." if failed else "Passed.", f"Screenshots are in {out}.")
    raise typer.Exit(bool(failed))


# Otherwise the browsers, each in a process group of its own, would outlive a `kill`.
signal.signal(signal.SIGTERM, signal.default_int_handler)
typer.run(main)
