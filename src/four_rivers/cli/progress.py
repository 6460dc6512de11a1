"""Showing a long search on standard error."""

import sys
import time
from typing import TypeVar

from four_rivers.engine.jobs import Job, Sliced

T = TypeVar("T")

QUIET_SECONDS = 1.0
# A terminal redraws one line; a log gets a new line each time, so it gets fewer.
SECONDS_BETWEEN_REPORTS = {True: 0.2, False: 5.0}


def watch(work: Sliced[T]) -> T | None:
    """Run the work and report its progress. None means that Ctrl+C cancelled it."""
    job, terminal = Job(work), sys.stderr.isatty()
    started = time.monotonic()
    due, line = started + QUIET_SECONDS, ""
    try:
        while not job.done:
            job.step()
            if (now := time.monotonic()) >= due:
                line = f"Searching: {job.steps:,} steps in {now - started:.0f} s. Ctrl+C cancels."
                print(line, end="\r" if terminal else "\n", file=sys.stderr, flush=True)
                due = now + SECONDS_BETWEEN_REPORTS[terminal]
    except KeyboardInterrupt:
        print(f"\nCancelled after {job.steps:,} steps.", file=sys.stderr)
        return None
    if terminal and line:
        print(" " * len(line), end="\r", file=sys.stderr)
    return job.result
