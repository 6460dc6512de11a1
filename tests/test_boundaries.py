"""What the packages that run in the browser may import, and what the package offers."""

import ast
import doctest
import sys
from pathlib import Path

import pytest

import four_rivers

ROOT = Path(__file__).parent.parent
# They would bring in a clock, global chance or I/O.
BARRED = {"datetime", "io", "os", "pathlib", "random", "secrets", "socket", "time", "uuid"}


@pytest.mark.parametrize("package", ["engine", "campaign", "player", "modes", "app"])
def test_the_game_imports_only_the_pure_part_of_the_standard_library(package):
    imported = set()
    for file in (ROOT / "src/four_rivers" / package).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - (sys.stdlib_module_names - BARRED) == {"four_rivers"}


def test_the_public_names():
    assert four_rivers.__all__ == [
        "Board",
        "BoardError",
        "IllegalMove",
        "deal",
        "hint",
        "shuffle",
        "solve",
    ]


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md"])
def test_the_examples_run(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0
