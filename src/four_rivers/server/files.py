"""Finding the built page, and exporting it as static files."""

import html
import json
import shutil
from pathlib import Path

PAGE = Path(__file__).parent / "page"
INDEX = "index.html"
# It tells the page where to sync. Its shape is `ServerInfo`, in site/application.py.
SERVER_FILE = "server.json"


class PageMissing(OSError):
    """The package was installed without its built page."""

    def __init__(self) -> None:
        super().__init__("the page is not built; run: uv sync --reinstall-package four-rivers")


def built_page() -> Path:
    if not (PAGE / INDEX).is_file():
        raise PageMissing
    return PAGE


def index_at(public_url: str) -> str:
    """The page's HTML, with a shared link's picture under a full address, as crawlers need it."""
    picture = 'property="og:image" content="'
    index = (built_page() / INDEX).read_text(encoding="utf-8")
    return index.replace(f"{picture}./", picture + html.escape(public_url))


def export(folder: Path, server: str | None, public_url: str | None = None) -> None:
    """Copy the page into a folder. It replaces an earlier export's files, and no others."""
    page = built_page()
    if not _is_export(folder):
        names = [SERVER_FILE, *(file.name for file in page.iterdir())]
        taken = sorted(name for name in names if (folder / name).exists())
        if taken:
            raise FileExistsError(f"it already holds another {taken[0]}; name a new folder")
    shutil.copytree(page, folder, dirs_exist_ok=True)
    if public_url:
        (folder / INDEX).write_text(index_at(public_url), encoding="utf-8")
    info = json.dumps({"server": server, "accounts": "open"})
    (folder / SERVER_FILE).write_text(info, encoding="utf-8")


def _is_export(folder: Path) -> bool:
    manifest = folder / "manifest.webmanifest"
    return manifest.is_file() and b"Four Rivers Mahjong" in manifest.read_bytes()
