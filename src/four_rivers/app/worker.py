"""What the Web Worker calls. Only JSON text crosses over, so no proxy object can leak."""

import gc
import json

from four_rivers.app.app import App
from four_rivers.app.protocol.wire import Wire

_app, _wire = App(), Wire()


def handle(command: str) -> str:
    # Loading a long save makes many objects and no garbage, which the collector would walk in vain.
    gc.disable()
    try:
        return _wire.text(_app.handle(json.loads(command)))
    finally:
        gc.enable()


def think() -> str | None:
    """One step's reply, an empty text if it has none, or None when there is no work left."""
    if not _app.busy:
        return None
    reply = _app.think()
    return _wire.text(reply) if reply else ""
