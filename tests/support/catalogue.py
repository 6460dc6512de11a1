"""The English catalogue: everything that a player can read, as ICU messages."""

import json

from tests.support.page_code import WEB

ENGLISH = json.loads((WEB / "src/locales/en.json").read_text(encoding="utf-8"))
