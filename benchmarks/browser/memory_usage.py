"""What the page and its engine hold after garbage collection, read by the DevTools protocol."""

import json
from typing import Any

from playwright.sync_api import Browser, Page, Route

MB = 1e6
# Searching the worker's heap for its memory crashes Chromium, so it is caught as it is made.
EXPOSE_WASM_MEMORY = """const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...parts) => {
  const made = await instantiate(...parts);
  self.engineMemory ??= made.instance.exports.memory ?? parts[1].env.memory;
  return made;
};"""


def expose_wasm_memory(page: Page) -> None:
    """Make it `engineMemory` in the worker. Call before the page loads."""

    def prefixed(route: Route) -> None:
        response = route.fetch()
        route.fulfill(response=response, body=EXPOSE_WASM_MEMORY + response.text())

    page.route("**/worker-*.js", prefixed)


class _WorkerSession:
    """Playwright has no session for a worker, so this one goes through the browser's."""

    def __init__(self, browser: Browser, page: Page) -> None:
        self._page, self._browser = page, browser.new_browser_cdp_session()
        targets = self._browser.send("Target.getTargets")["targetInfos"]
        # The worker that makes the sounds has ended by now.
        [target] = (target for target in targets if target["type"] == "worker")
        self._session = self._browser.send(
            "Target.attachToTarget", {"targetId": target["targetId"]}
        )
        self._messages: list[dict[str, Any]] = []
        self._browser.on(
            "Target.receivedMessageFromTarget",
            lambda event: self._messages.append(json.loads(event["message"])),
        )

    def send(self, method: str, **params: object) -> dict[str, Any]:
        self._messages.clear()
        message = json.dumps({"id": 1, "method": method, "params": params})
        self._browser.send("Target.sendMessageToTarget", {"message": message, **self._session})
        for _ in range(1200):
            if answers := [message for message in self._messages if "id" in message]:
                return dict(answers[0]["result"])
            self._page.wait_for_timeout(50)
        raise TimeoutError(f"the worker did not answer {method}")

    def wasm_bytes(self) -> int:
        total = self.send("Runtime.evaluate", expression="engineMemory.buffer.byteLength")
        return int(total["result"]["value"])

    def detach(self) -> None:
        self._browser.detach()


def memory_in_use(browser: Browser, page: Page) -> dict[str, tuple[float, str]]:
    """Each measure by name, with its unit."""
    session, worker = page.context.new_cdp_session(page), _WorkerSession(browser, page)
    # What one collection frees in the DOM can hold script objects until the next.
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
        worker.send("HeapProfiler.collectGarbage")
    heap, dom = session.send("Runtime.getHeapUsage"), session.send("Memory.getDOMCounters")
    engine = worker.send("Runtime.getHeapUsage")["usedSize"], worker.wasm_bytes()
    session.detach()
    worker.detach()
    return {
        "In all": ((heap["usedSize"] + heap["embedderHeapUsedSize"] + sum(engine)) / MB, " MB"),
        "The page's script heap": (heap["usedSize"] / MB, " MB"),
        "The page's DOM heap": (heap["embedderHeapUsedSize"] / MB, " MB"),
        "DOM nodes": (dom["nodes"], ""),
        "Event listeners": (dom["jsEventListeners"], ""),
        "The worker's script heap": (engine[0] / MB, " MB"),
        "The worker's WebAssembly memory": (engine[1] / MB, " MB"),
    }
