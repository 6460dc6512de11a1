"""What the Web Worker calls. Only JSON text crosses over, so no proxy object can leak."""

import json

from four_rivers.app.navigator import Navigator
from four_rivers.app.wire import Wire

_navigator, _wire = Navigator(), Wire()


def handle(command: str) -> str:
    return _wire.text(_navigator.handle(json.loads(command)))


def think() -> str | None:
    """One step's reply, an empty text if it has none, or None when there is no work left."""
    if not _navigator.busy:
        return None
    reply = _navigator.think()
    return _wire.text(reply) if reply else ""
