"""The first release, built from its commit, to run beside today's."""

import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from toolbox import PROGRAMS, ROOT, uv

COMMIT = "ff05117"
_FOLDER = ROOT / "dist" / COMMIT
SOURCE = _FOLDER / "source"


@cache
def first_python() -> Path:
    """The Python of an environment that has the first release. The build is kept for next time."""
    python, built = _FOLDER / "venv" / PROGRAMS / "python", _FOLDER / "built"
    if not built.exists():
        shutil.rmtree(_FOLDER, ignore_errors=True)
        _FOLDER.mkdir(parents=True)
        for step in (
            ["git", "clone", "--quiet", "--no-checkout", ROOT, SOURCE],
            ["git", "-C", SOURCE, "checkout", "--quiet", COMMIT],
            [uv(), "venv", "--quiet", "--python", sys.executable, _FOLDER / "venv"],
            [uv(), "pip", "install", "--quiet", "--python", python, f"{SOURCE}[postgres]"],
        ):
            # The report of a benchmark is on standard output.
            subprocess.run(step, check=True, cwd=_FOLDER, stdout=sys.stderr)  # type: ignore[arg-type]
        built.touch()
    return python


def first_command() -> list[str]:
    """Its `four-rivers` command."""
    return [str(first_python()), "-m", "four_rivers"]
