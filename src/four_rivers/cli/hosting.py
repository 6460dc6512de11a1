"""The commands that bring the page to a browser."""

import contextlib
import errno
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from four_rivers.cli.inputs import BadInput
from four_rivers.server import files

# Saves belong to the address, port included, so this must never change.
DEFAULT_PORT = 4144


def play(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="Saves belong to the port. 0 takes any free one.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only serve it.")] = False,
) -> None:
    """Serve the game on this machine, and open it in the browser."""
    # The web framework takes longer to import than the other commands take to run.
    from four_rivers.server import local

    try:
        files.built_page()
        listener = local.listen(port)
    except files.PageMissing as error:
        raise BadInput(str(error)) from None
    except OSError as error:
        if not local.game_runs_on(port):
            taken = error.errno == errno.EADDRINUSE
            cause = "is in use by another program" if taken else "is not open to this user"
            raise BadInput(f"port {port} {cause}; choose another with --port") from None
        address = f"http://{local.LOOPBACK}:{port}/"
        print(f"Four Rivers Mahjong is already running at {address}")
        if not no_browser:
            webbrowser.open(address)
        return

    address = f"http://{local.LOOPBACK}:{listener.getsockname()[1]}/"
    print(f"Four Rivers Mahjong is at {address}\nPress Ctrl+C to stop.", flush=True)
    if not no_browser:
        # A text-mode browser would hold this thread, and wait for a server that never starts.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        local.serve(listener)


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write.")],
) -> None:
    """Write the game as static files, for any web host and any sub-path."""
    try:
        files.export(folder)
    except OSError as error:
        raise BadInput(f"cannot export to {folder}: {error.strerror or error}") from None
    print(f"Exported the game to {folder}")
