"""The commands that serve or export the page.

The server is imported inside the functions: FastAPI takes longer to import than the other commands
take to run.
"""

import contextlib
import errno
import ipaddress
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import platformdirs
import segno
import typer

from four_rivers.cli.inputs import BadInput
from four_rivers.server import files, limits
from four_rivers.server.config import LOOPBACK, ServerConfig

if TYPE_CHECKING:
    from four_rivers.server.store.database import Database

# A browser stores the save and the settings by origin, port included, so this must never change.
DEFAULT_PORT = 4144
SERVE_PORT = 4145
# The rate limits' counters are 32-bit columns.
_LARGEST_LIMIT = 10**9
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")]
PublicUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Where players find it. A shared link's picture needs this."),
]


def play(
    port: Port = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only serve it.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let a phone on this network join.")] = False,
    data_dir: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep the journey here, not in your data folder."),
    ] = None,
) -> None:
    """Serve the game on this machine, and open it in the browser."""
    from four_rivers.server.runner import running

    try:
        listener = _listen("0.0.0.0" if lan else LOOPBACK, port)
    except BadInput:
        if lan or data_dir or not running.game_runs_on(port):
            raise
        print(f"Four Rivers Mahjong is already running at {_address(LOOPBACK, port)}")
        if not no_browser:
            webbrowser.open(_address(LOOPBACK, port))
        return

    with listener, contextlib.suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        file = (data_dir or _data_folder()) / "journey.sqlite3"
        database = _prepare_home_database(file)
        others = [_address(host, port) for host in running.lan_hosts() or [LOOPBACK]] if lan else []
        print(f"Four Rivers Mahjong is at {_address(LOOPBACK, port)}")
        print(f"Your journey is kept in {database.name}")
        if lan:
            _print_invitation(others, running.invite_home(database))
        print("Press Ctrl+C to stop.", flush=True)
        if not no_browser:
            # A text-mode browser would hold this thread, and wait for a server that never starts.
            threading.Thread(
                target=webbrowser.open, args=[_address(LOOPBACK, port)], daemon=True
            ).start()
        config = ServerConfig(database.name, home=True, lan=next(iter(others), None))
        while running.run_until_damaged(listener, config):
            database = _prepare_home_database(file)
            if lan:
                _print_invitation(others, running.invite_home(database))


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 listens on every network.")] = LOOPBACK,
    port: Port = SERVE_PORT,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="FOUR_RIVERS_DATABASE",
            help="postgresql://USER@HOST/NAME, or a SQLite file. By default, one of its own.",
        ),
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=64)] = 1,
    proxy: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESSES", help="Believe X-Forwarded-For from these addresses or networks."
        ),
    ] = None,
    max_requests: Annotated[
        int,
        typer.Option(min=1, max=_LARGEST_LIMIT, metavar="N", help="From one address in a minute."),
    ] = limits.REQUESTS.most,
    max_new_accounts: Annotated[
        int,
        typer.Option(min=1, max=_LARGEST_LIMIT, metavar="N", help="From one address in an hour."),
    ] = limits.NEW_ACCOUNTS.most,
    max_wrong_codes: Annotated[
        int,
        typer.Option(
            min=1, max=_LARGEST_LIMIT, metavar="N", help="From one address in ten minutes."
        ),
    ] = limits.WRONG_GUESSES.most,
    stall_seconds: Annotated[
        int,
        typer.Option(min=1, max=3600, metavar="N", help="Close a connection that stalls so long."),
    ] = limits.STALL_SECONDS,
    public_url: PublicUrl = None,
) -> None:
    """Serve the game with sync and rankings, for many players."""
    from four_rivers.server.runner import running

    location = database or str(_data_folder() / "server.sqlite3")
    config = ServerConfig(
        location,
        public_url=_web_address("--public-url", public_url),
        requests=limits.REQUESTS._replace(most=max_requests),
        new_accounts=limits.NEW_ACCOUNTS._replace(most=max_new_accounts),
        wrong_guesses=limits.WRONG_GUESSES._replace(most=max_wrong_codes),
        stall_seconds=stall_seconds,
    )
    proxies = _proxy_networks(proxy or "")
    with _listen(host, port) as listener:
        name = _prepare(location).name
        print(f"Four Rivers Mahjong is at {_address(host, listener.getsockname()[1])}")
        print(f"The database is {name}", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            running.run(listener, config, workers, proxies)


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write.")],
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="The server to sync with.")
    ] = None,
    public_url: PublicUrl = None,
) -> None:
    """Write the game as static files, for any web host and any sub-path."""
    server, public_url = _web_address("--server", server), _web_address("--public-url", public_url)
    try:
        files.export(folder, server, public_url)
    except OSError as error:
        raise BadInput(f"cannot export to {folder}: {error.strerror or error}") from None
    print(f"Exported the game to {folder}")


def _web_address(option: str, typed: str | None) -> str | None:
    if typed is None:
        return None
    with contextlib.suppress(ValueError):
        url = urlsplit(typed.strip())
        plain = not (url.query or url.fragment or "@" in url.netloc or " " in url.netloc)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and plain:
            return url.geturl().rstrip("/") + "/"
    raise BadInput(f"{option} must be an address such as https://rivers.example.org/")


def _proxy_networks(typed: str) -> str | None:
    """Validate `--proxy`. Uvicorn accepts any text, and silently ignores what is no address."""
    if typed.strip() == "*":
        return "*"
    networks = []
    for name in typed.replace(",", " ").split():
        for address in (LOOPBACK, "::1") if name.lower() == "localhost" else (name,):
            try:
                network = ipaddress.ip_network(address, strict=False)
            except ValueError:
                network = None
            if network is None or network.is_unspecified:
                raise BadInput(
                    f"--proxy takes the addresses that a proxy calls from, such as localhost, "
                    f"10.0.0.5 or 10.0.0.0/8, with no port; {name!r} is none"
                )
            networks.append(str(network))
    return ",".join(networks) or None


def _data_folder() -> Path:
    return platformdirs.user_data_path("four-rivers", appauthor=False)


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _listen(host: str, port: int) -> socket.socket:
    from four_rivers.server.runner import running

    try:
        files.built_page()
        return running.listen(host, port)
    except files.PageMissing as error:
        raise BadInput(str(error)) from None
    except (OSError, TypeError, UnicodeError) as error:
        cause = {
            errno.EADDRINUSE: "is in use by another program",
            errno.EACCES: "is not open to this user",
        }.get(getattr(error, "errno", 0))
        if cause:
            raise BadInput(f"port {port} {cause}; choose another with --port") from None
        raise BadInput(f"cannot listen on {host!r}: it is not an address of this machine") from None


def _prepare(location: str) -> "Database":
    from four_rivers.server.runner import running
    from four_rivers.server.store.database import DatabaseDamaged, DatabaseUnusable

    try:
        return running.prepare(location)
    except DatabaseDamaged as error:
        raise BadInput(f"{error}; restore it from a backup, or name another database") from None
    except DatabaseUnusable as error:
        raise BadInput(str(error)) from None


def _prepare_home_database(file: Path) -> "Database":
    """Open `play`'s database. A damaged one is replaced, since the browser has a full copy."""
    from four_rivers.server.runner import running
    from four_rivers.server.store.damage import set_aside
    from four_rivers.server.store.database import DatabaseDamaged, DatabaseUnusable

    try:
        return running.prepare(str(file))
    except DatabaseDamaged as damaged:
        try:
            aside = set_aside(damaged.file)
        except OSError as error:
            raise BadInput(f"{damaged}, and cannot be set aside: {error.strerror}") from None
        print(f"{damaged}, and has been set aside as {aside.name}.", file=sys.stderr)
        print("A new one will be filled from your browser's copy of the journey.", file=sys.stderr)
        return _prepare(str(file))
    except DatabaseUnusable as error:
        raise BadInput(str(error)) from None


def _print_invitation(addresses: list[str], code: str) -> None:
    first, *others = (f"{address}#/sync/{code}" for address in addresses)
    print(f"\nOn a phone on this network, scan this or open {first}")
    # The compact QR code needs Unicode's block characters.
    segno.make_qr(first).terminal(compact=(sys.stdout.encoding or "").lower().startswith("utf"))
    for link in others:
        print(f"If the phone cannot reach that, try {link}")
    print(f"The code, {code}, is good once and for ten minutes. The Sync screen makes more.")
    print(
        "The traffic is not encrypted, so use this only on a network that you trust.\n", flush=True
    )
