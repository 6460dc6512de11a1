"""What the server's processes ask of the system."""

import contextlib
import multiprocessing
import sys
import threading
from collections.abc import Callable

# The most that macOS grants.
_OPEN_FILES = 10_240


def when_parent_ends(end: Callable[[], object]) -> None:
    """A parent that is killed cannot end its children, so each watches for that itself."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            end()

        threading.Thread(target=watch, daemon=True).start()


def allow_many_connections() -> None:
    """Each is an open file, and a process often starts with room for only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
