"""What Chromium's own trace says that a page did."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

CATEGORIES = [
    "blink.user_timing",
    "devtools.timeline",
    "disabled-by-default-devtools.timeline",
    "disabled-by-default-devtools.timeline.frame",
]
Event = dict[str, Any]


class Frame(NamedTuple):
    """The main thread's tasks from the end of one frame to the end of the next."""

    ms: float
    cpu_ms: float
    pressed: bool


class Trace:
    """The events of the page's process while `work` runs."""

    def __init__(self, browser: Browser, page: Page, work: Callable[[], object]) -> None:
        browser.start_tracing(categories=CATEGORIES)
        page.evaluate("void performance.mark('from')")
        work()
        page.evaluate("void performance.mark('until')")
        events = json.loads(browser.stop_tracing())["traceEvents"]
        [first, last] = ([e for e in events if e["name"] == mark][-1] for mark in ("from", "until"))
        own = (e for e in events if e["pid"] == first["pid"] and first["ts"] < e["ts"] < last["ts"])
        self.events: list[Event] = sorted(own, key=lambda event: (event["ts"], -_span(event)))
        self._main_thread = first["tid"]

    def count(self, name: str) -> int:
        return sum(event["name"] == name for event in self.events)

    def frames(self) -> list[Frame]:
        frames, frame, ends = [], Frame(0, 0, False), 0
        drawing = False
        for event in self.events:
            if event["tid"] != self._main_thread:
                continue
            # A task that runs inside another is already counted.
            if event["name"] == "RunTask" and event["ts"] >= ends:
                if drawing:
                    frames.append(frame)
                    frame, drawing = Frame(0, 0, False), False
                ends = event["ts"] + _span(event)
                ms, cpu_ms = _span(event) / 1000, event.get("tdur", 0) / 1000
                frame = Frame(frame.ms + ms, frame.cpu_ms + cpu_ms, frame.pressed)
            elif event["name"] == "BeginMainThreadFrame":
                drawing = True
            elif event["name"] == "EventDispatch":
                pressed = event["args"]["data"]["type"] == "pointerdown"
                frame = frame._replace(pressed=frame.pressed or pressed)
        return frames


def _span(event: Event) -> int:
    return int(event.get("dur", 0))
