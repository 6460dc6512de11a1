"""JSON as the server stores and sends it."""

import json


def compact_json(value: object) -> str:
    """JSON with no spaces. It is ASCII, so a database of any encoding can hold it.

    A Pydantic model is written as its fields.
    """
    return json.dumps(value, separators=(",", ":"), default=vars)
