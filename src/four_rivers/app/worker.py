"""What the Web Worker calls. Only JSON text crosses over, so no proxy object can leak."""

import json

from four_rivers.app.app import App
from four_rivers.app.protocol.wire import Wire

_app, _wire = App(), Wire()


def handle(command: str) -> str:
    return _wire.text(_app.handle(json.loads(command)))


def think() -> str | None:
    """One step's reply, an empty text if it has none, or None when there is no work left."""
    if not _app.busy:
        return None
    reply = _app.think()
    return _wire.text(reply) if reply else ""
