"""Getting uv on a machine that has only Python."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile, ZipInfo

from toolbox import ROOT


def write_stand_in_for_uv(folder):
    program = ZipInfo("uv-1.data/scripts/uv")
    program.external_attr = 0o100755 << 16
    with ZipFile(folder / "uv-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(program, "")
        wheel.writestr("uv-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: uv\nVersion: 1\n")
        wheel.writestr("uv-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("uv-1.dist-info/RECORD", "")


def test_uv_is_installed_beside_the_project_where_pip_is_set_to_user(tmp_path):
    scripts = tmp_path / "scripts"
    scripts.mkdir()
    shutil.copy(ROOT / "scripts/toolbox.py", scripts)
    write_stand_in_for_uv(tmp_path)
    # The Microsoft Store's Python comes with the first of these.
    settings = {"PIP_USER": "1", "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    found = subprocess.check_output(
        [sys._base_executable, "-c", "import toolbox; print(toolbox.uv())"],
        cwd=scripts,
        env=os.environ | settings | {"PATH": str(scripts)},
        text=True,
    )
    assert found.strip() == str(tmp_path / ".uv/bin/uv")
