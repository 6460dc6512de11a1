"""Starting a program, and waiting for it."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def until(what: str, look: Callable[[], T | None], seconds: float = 150) -> T:
    """What `look` gives once it gives something true."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.1)
    return found


@contextmanager
def started(*command: str | Path, home: Path, **variables: str) -> Iterator[None]:
    """Runs a program with `home` as its home folder, and ends it with all that it has started."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    with (
        (home / "output.log").open("ab") as log,
        subprocess.Popen(
            command,
            env=inherited | {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)} | variables,
            stdout=log,
            stderr=log,
            start_new_session=True,
        ) as process,
    ):
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def await_port(port: int) -> None:
    def listening() -> bool:
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", port)) == 0

    until(f"port {port}", listening)
