"""Text from bytes that begin in ASCII, as JSON and stage files do."""

import codecs
import json
from typing import cast


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    bad = cast(UnicodeDecodeError, error)
    return bad.object[bad.start : bad.end].decode("cp1252", "replace"), bad.end


codecs.register_error("windows-1252", _as_windows_1252)


def text_of(data: bytes) -> str:
    """As `json.loads` decodes bytes, but what is not Unicode is read as Windows-1252."""
    return data.decode(json.detect_encoding(data), "windows-1252")
