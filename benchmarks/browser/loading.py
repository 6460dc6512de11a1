"""What the page costs to fetch, and how soon it shows something, against the engine's start."""

import statistics
import urllib.request
from collections.abc import Iterator

from playwright.sync_api import Browser, Page, Route

from benchmarks.figures import Figure
from four_rivers.server.files import built_page
from harness.chromium import chromium
from harness.servers import serving

VISITS = 7
HOME_IS_WHOLE = """() => document.querySelector("h1") && document.fonts.status === "loaded"
  && [...document.images].every((image) => image.complete)"""
# Notes the first frame in which each thing is on show, and the engine's first answer.
MARKS = f"""window.marks = {{}};
const signs = {{
  home: {HOME_IS_WHOLE},
  table: () => document.querySelectorAll("[data-tile]").length === 144,
}};
const look = () => {{
  for (const [name, sign] of Object.entries(signs)) {{
    if (sign()) setTimeout(() => (marks[name] ??= performance.now()));
  }}
  if (!marks.engine) requestAnimationFrame(look);
}};
requestAnimationFrame(look);
window.Worker = class extends Worker {{
  constructor(...details) {{
    super(...details);
    this.addEventListener("message", ({{ data }}) => {{
      if (data?.reply) marks.engine ??= performance.now();
    }});
  }}
}};"""


def _sent_bytes(address: str) -> int:
    request = urllib.request.Request(address, headers={"Accept-Encoding": "gzip, br"})
    with urllib.request.urlopen(request) as response:
        return len(response.read())


def _bytes_before_home(browser: Browser, address: str) -> int:
    """Requests pass one at a time in the order they were made, as on a very slow line."""
    page = browser.new_page(service_workers="block")
    waiting: list[Route] = []
    page.route("**/*", lambda route: waiting.append(route))
    page.evaluate("(address) => { location = address }", address)
    total = 0
    # Backgrounds cannot be asked whether they have come, so every picture that is due counts.
    while total == 0 or _picture_waits(waiting) or not page.evaluate(HOME_IS_WHOLE):
        if waiting:
            route = waiting.pop(0)
            total += _sent_bytes(route.request.url)
            route.continue_()
        page.wait_for_timeout(200)
    for route in waiting:
        route.abort()
    page.close()
    return total


def _picture_waits(waiting: list[Route]) -> bool:
    return any(route.request.resource_type == "image" for route in waiting)


def _share_of_start(page: Page, sign: str) -> float:
    page.wait_for_function(f"() => marks.engine && marks.{sign}")
    return float(page.evaluate(f"100 * marks.{sign} / marks.engine"))


def _first_visit_and_return(browser: Browser, address: str) -> tuple[float, float]:
    context = browser.new_context(base_url=address)
    context.add_init_script(MARKS)
    page = context.new_page()
    page.goto("./")
    first = _share_of_start(page, "home")
    page.goto("./#/zen?seed=7")
    page.locator("[data-tile]").first.wait_for()
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    page.wait_for_timeout(1500)
    page.close()
    page = context.new_page()
    page.goto("./#/continue")
    back = _share_of_start(page, "table")
    context.close()
    return first, back


def loading() -> Iterator[Figure]:
    page = built_page()
    files = [file for file in page.rglob("*.*") if file.is_file()]
    names = [file.relative_to(page) for file in files if file.suffix not in (".br", ".gz")]
    with serving() as server, chromium() as browser:
        first = _bytes_before_home(browser, server.address)
        yield Figure("Compressed bytes before the first screen", first / 1e3, " KB", most=150)
        whole = sum(_sent_bytes(server.address + name.as_posix()) for name in names)
        yield Figure("Compressed bytes of every file", whole / 1e6, " MB", most=4.5)
        visits = [_first_visit_and_return(browser, server.address) for _ in range(VISITS)]
    sights = "the first screen", "the saved table on return"
    for sight, shares in zip(sights, zip(*visits, strict=True), strict=True):
        name = f"Time to {sight}, of the engine's start, median of {VISITS}"
        yield Figure(name, statistics.median(shares), "%", most=33.3)
