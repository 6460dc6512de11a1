"""What the Web Worker calls. Only JSON text crosses over, so no proxy object can leak."""

import json

from four_rivers.app.navigator import Navigator

_navigator = Navigator()


def handle(command: str) -> str:
    return json.dumps(_navigator.handle(json.loads(command)))


def think() -> str | None:
    """One step's reply, an empty text if it has none, or None when there is no work left."""
    if not _navigator.busy:
        return None
    reply = _navigator.think()
    return json.dumps(reply) if reply else ""
