"""The built page's files."""

import shutil
from pathlib import Path

PAGE = Path(__file__).parent / "page"


class PageMissing(OSError):
    def __init__(self) -> None:
        super().__init__("the page is not built; run: uv sync --reinstall-package four-rivers")


def built_page() -> Path:
    if not (PAGE / "index.html").is_file():
        raise PageMissing
    return PAGE


def export(folder: Path) -> None:
    """Copy the page into a folder. It replaces an earlier export's files, and no others."""
    page = built_page()
    if not _is_export(folder):
        taken = sorted(file.name for file in page.iterdir() if (folder / file.name).exists())
        if taken:
            raise FileExistsError(f"it already holds another {taken[0]}; name a new folder")
    shutil.copytree(page, folder, dirs_exist_ok=True)


def _is_export(folder: Path) -> bool:
    manifest = folder / "manifest.webmanifest"
    return manifest.is_file() and b"Four Rivers Mahjong" in manifest.read_bytes()
