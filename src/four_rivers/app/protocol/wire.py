"""Replies as the text that crosses to the page. `web/src/bridge/wire.ts` reads it."""

import json

from four_rivers.app.protocol.games import TileView
from four_rivers.app.protocol.replies import Reply


class Wire:
    """Delta encoding: a tile that has not changed since the last reply is sent as its id alone."""

    def __init__(self) -> None:
        self._sent: dict[int, TileView] = {}

    def text(self, reply: Reply) -> str:
        view = reply["view"]
        if view is None or view["game"] is None:
            return json.dumps(reply)
        game, sent = view["game"], self._sent
        tiles = game["board"]["tiles"]
        self._sent = {tile["id"]: tile for tile in tiles}
        short = [tile["id"] if sent.get(tile["id"]) == tile else tile for tile in tiles]
        board = {**game["board"], "tiles": short}
        return json.dumps({**reply, "view": {**view, "game": {**game, "board": board}}})
