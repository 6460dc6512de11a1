"""A throwaway PostgreSQL, in a temporary folder and on a socket there."""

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
        process_options: dict[str, Any] = {"cwd": folder, "text": True}
        # It refuses to run as root.
        if os.geteuid() == 0:
            process_options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        init_options = [
            "--username=rivers",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(
            [programs / "initdb", *init_options, "data"],
            check=True,
            capture_output=True,
            **process_options,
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
        with subprocess.Popen(command, stderr=subprocess.PIPE, **process_options) as server:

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
