"""Writes web/openapi.json, from which the build generates the page's HTTP types.

The file is checked in because the build runs without the server's dependencies.
"""

import json
from pathlib import Path

from four_rivers.server.config import ServerConfig
from four_rivers.server.site.application import create_site

# Nothing connects to the database before a request comes.
document = create_site(ServerConfig("unused.sqlite3")).openapi()
text = json.dumps(document, indent=1) + "\n"
(Path(__file__).parents[2] / "openapi.json").write_bytes(text.encode())
