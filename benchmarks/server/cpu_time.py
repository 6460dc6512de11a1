"""The CPU time of other processes, from Linux's /proc."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qs, urlsplit


def tree_seconds(root: int) -> float:
    """What a process and all its descendants have used, or 0 where there is no /proc."""
    parents, ticks = {}, {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = stat.read_text().rpartition(")")[2].split()
            process = int(stat.parent.name)
            # User and system time, its own and that of its children that have ended.
            parents[process], ticks[process] = int(fields[1]), sum(map(int, fields[11:15]))
    tree = [root] if root in ticks else []
    for member in tree:
        tree += [process for process, parent in parents.items() if parent == member]
    return sum(ticks[member] for member in tree) / os.sysconf("SC_CLK_TCK") if tree else 0


def postgres_process(location: str) -> int:
    """The server behind a URL from `harness.postgres`, whose socket is beside its data."""
    [folder] = parse_qs(urlsplit(location).query)["host"]
    return int(Path(folder, "data", "postmaster.pid").read_text().split()[0])
