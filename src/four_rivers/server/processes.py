"""Operating-system set-up for the server's processes."""

import contextlib
import multiprocessing
import sys
import threading
from collections.abc import Callable

# The most that macOS grants.
_OPEN_FILES = 10_240


def when_parent_ends(end: Callable[[], object]) -> None:
    """Call `end` when the parent process exits. A killed parent cannot stop its children."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            end()

        threading.Thread(target=watch, daemon=True).start()


def allow_many_connections() -> None:
    """Raise the limit of open files, often 256 or 1,024, since each connection takes one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
