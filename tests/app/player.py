"""Plays through the app layer as the page does: JSON commands in, JSON replies out."""

import json

from four_rivers.app.navigator import Navigator
from tests.support.records import record, save_of


class Player:
    def __init__(self, save=None, seed=1):
        self.navigator, self.save, self.view, self.events = Navigator(), save, None, []
        self.send("load", save=save, seed=seed, writer=f"w{seed}")
        self.ms = self.game["clock"]["elapsed_ms"] if self.view and self.game else 0

    @classmethod
    def at(cls, board, *actions, **fields):
        return cls(save_of(record(board, *actions, **fields)))

    @classmethod
    def starting(cls, mode="zen", grade="fair", waters="open", seed=1):
        player = cls(seed=seed)
        player.send("start", choice={"mode": mode, "grade": grade, "waters": waters})
        return player

    @property
    def game(self):
        return self.view["game"]

    @property
    def rack(self):
        return {tool["tool"]: tool["left"] for tool in self.game["rack"]}

    @property
    def tiles(self):
        return {tuple(tile["cell"]): tile for tile in self.game["board"]["tiles"]}

    @property
    def record(self):
        return self.save["games"][self.save["last"]]

    def send(self, do, wait=True, **fields):
        """Returns the names of the events that came of it."""
        self.events = []
        self._take(self.navigator.handle({"do": do, **fields}))
        while wait and self.view and self.view["waiting"]:
            self._take(self.navigator.think())
        return [event["event"] for event in self.events]

    def idle(self):
        while self.navigator.busy:
            self._take(self.navigator.think())

    def follow(self, seed, reloaded=False):
        return self.send("follow_link", seed=seed, reloaded=reloaded)

    def stamped(self, do, **fields):
        return self.send(do, game=self.game["id"], ms=self.ms, **fields)

    def tap(self, *cells):
        return [name for cell in cells for name in self.stamped("tap", tile=self.tiles[cell]["id"])]

    def use(self, tool, wait=True):
        return self.stamped("use", tool=tool, wait=wait)

    def take(self, pair):
        assert self.tap(tuple(pair["path"][0]), tuple(pair["path"][-1])) == ["matched"]

    def wait_until(self, ms):
        self.ms = ms
        self.stamped("tick")

    def follow_hints(self):
        while self.game["state"] == "playing":
            self.use("hint")
            self.take(self.game["hint"]["pair"])

    def _take(self, reply):
        if reply := json.loads(json.dumps(reply)):
            self.view, self.save = reply["view"], reply["save"] or self.save
            self.events += reply["events"]
