from pathlib import Path
from typing import Annotated

import typer

from harness.chromium import chromium
from harness.servers import serving
from studio.screenshots import faces, icons, previews, readme
from studio.screenshots.camera import Camera

SHIPPED = Path("web/pictures")


def main(
    docs: Annotated[Path, typer.Option(help="Where the README's pictures go.")] = Path("docs"),
    out: Annotated[Path, typer.Option(help="Where the sheets of faces go.")] = Path("dist/faces"),
    screens: Annotated[bool, typer.Option(help="Take the README's pictures.")] = True,
    shipped: Annotated[bool, typer.Option(help="Take the icons and previews.")] = True,
    sheets: Annotated[bool, typer.Option(help="Take the sheets of faces.")] = True,
    numerals: Annotated[bool, typer.Option(help="Show the numerals on the sheets.")] = True,
) -> None:
    """Take the README's screenshots, the page's icons and previews, and sheets of every face."""
    with serving() as server, chromium() as browser:
        camera = Camera(browser, server.address)
        if screens:
            docs.mkdir(parents=True, exist_ok=True)
            print(*readme.take(camera, docs), sep="\n")
        if shipped:
            print(*icons.take(camera, SHIPPED), *previews.take(camera, SHIPPED), sep="\n")
        if sheets:
            out.mkdir(parents=True, exist_ok=True)
            print(*faces.take(camera, out, numerals), sep="\n")


typer.run(main)
