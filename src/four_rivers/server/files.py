"""Finding the built page, and exporting it as static files."""

import json
import shutil
from pathlib import Path

PAGE = Path(__file__).parent / "page"
# It tells the page where to sync. Its shape is `ServerInfo`, in site/application.py.
SERVER_FILE = "server.json"


class PageMissing(OSError):
    """The package was installed without its built page."""

    def __init__(self) -> None:
        super().__init__("the page is not built; run: uv sync --reinstall-package four-rivers")


def built_page() -> Path:
    if not (PAGE / "index.html").is_file():
        raise PageMissing
    return PAGE


def export(folder: Path, server: str | None) -> None:
    """Copy the page into a folder. It replaces an earlier export's files, and no others."""
    page = built_page()
    if not _is_export(folder):
        names = [SERVER_FILE, *(file.name for file in page.iterdir())]
        taken = sorted(name for name in names if (folder / name).exists())
        if taken:
            raise FileExistsError(f"it already holds another {taken[0]}; name a new folder")
    shutil.copytree(page, folder, dirs_exist_ok=True)
    info = json.dumps({"server": server, "accounts": "open"})
    (folder / SERVER_FILE).write_text(info, encoding="utf-8")


def _is_export(folder: Path) -> bool:
    manifest = folder / "manifest.webmanifest"
    return manifest.is_file() and b"Four Rivers Mahjong" in manifest.read_bytes()
