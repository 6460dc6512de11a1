"""The work of scripts/pin, which runs this with tomlkit installed."""

import subprocess

import tomlkit
from toolbox import ROOT, uv

# Without its configuration uv does not see the old pins.
options = "--no-config --universal --python-version 3.11 --no-header --no-annotate --group dev"
pins = subprocess.check_output(
    [uv(), "pip", "compile", *options.split(), "pyproject.toml"], cwd=ROOT, text=True
)
file = ROOT / "pyproject.toml"
project = tomlkit.parse(file.read_text(encoding="utf-8"))
constraints = tomlkit.array()
for pin in pins.splitlines():
    constraints.add_line(pin, indent="  ")
constraints.add_line(indent="")
project["tool"]["uv"]["constraint-dependencies"] = constraints
file.write_text(tomlkit.dumps(project), encoding="utf-8")
