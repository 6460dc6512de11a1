"""A PostgreSQL of the tests' own, in a temporary folder and on a socket there."""

import os
import shutil
import signal
import subprocess
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

import psycopg
from toolbox import find_postgres


@contextmanager
def postgres() -> Iterator[Callable[..., str]]:
    """Gives a function that makes an empty database and returns its URL."""
    programs = find_postgres()
    assert programs, "PostgreSQL is not installed; scripts/test installs it"
    with TemporaryDirectory() as folder:
        how: dict[str, Any] = {"cwd": folder, "text": True}
        # It refuses to run as root.
        if os.geteuid() == 0:
            how["user"] = "nobody"
            shutil.chown(folder, "nobody")
        first = ["--username=rivers", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [programs / "initdb", *first, "data"], check=True, capture_output=True, **how
        )
        command = [
            str(programs / "postgres"),
            "-D",
            "data",
            "-k",
            folder,
            "-c",
            "listen_addresses=",
        ]
        with subprocess.Popen(command, stderr=subprocess.PIPE, **how) as server:

            def new_database(encoding: str = "UTF8") -> str:
                name = f"test_{uuid.uuid4().hex}"
                with psycopg.connect(
                    host=folder, user="rivers", dbname="postgres", autocommit=True
                ) as admin:
                    admin.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
                return f"postgresql://rivers@/{name}?host={folder}"

            try:
                assert server.stderr
                assert any("ready to accept" in line for line in server.stderr)
                server.stderr.close()
                yield new_database
            finally:
                server.send_signal(signal.SIGQUIT)
