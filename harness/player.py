"""Plays through the app layer as the page does: JSON commands in, JSON replies out."""

import base64
import json
from collections.abc import Iterable
from typing import Any, Self

from four_rivers import Board, solve
from four_rivers.app.app import App
from four_rivers.app.protocol.replies import Reply
from four_rivers.engine.board.board import AnyMove
from four_rivers.engine.board.tiles import Cell
from four_rivers.engine.dealer.deals import dealing
from four_rivers.engine.formats.record import replay
from four_rivers.engine.grades import Grade
from four_rivers.engine.jobs import finish
from four_rivers.modes.registry import read_record
from four_rivers.puzzles.library import shipped_text
from harness.client import Client
from harness.layouts import LAYOUTS
from harness.records import TODAY, Json, record, save_of


def _choice(mode: str, chosen: Json) -> Json:
    """This player takes the limit where there is one, unless told otherwise."""
    return {"mode": mode, "stopwatch": False, **chosen}


class Player:
    """One device: an `App`, with the save and the view that the page would keep for it."""

    def __init__(
        self,
        save: Any = None,
        seed: int = 1,
        today: int = TODAY,
        torn: bool = False,
        bests: Json | None = None,
        before: Any = None,
        at_table: bool = False,
    ) -> None:
        self.app, self.save, self.bests, self.synced_once = App(), save, dict(bests or {}), False
        self.view: Any = None
        self.note: Any = None
        self.events: list[Json] = []
        self._stored = [stored for stored in (save, before) if stored is not None]
        load: Json = {
            "saves": list(map(json.dumps, self._stored)),
            "torn": torn,
            "at_table": at_table,
            "bests": list(self.bests),
        }
        self.send("load", seed=seed, writer=f"w{seed}", today=today, **load)
        self.ms = self.game["clock"]["elapsed_ms"] if self.view and self.game else 0

    @classmethod
    def at(cls, board: Board | str, *actions: Json, **fields: Any) -> Self:
        return cls(save_of(record(board, *actions, **fields)))

    @classmethod
    def starting(cls, mode: str = "zen", save: Any = None, **choice: Any) -> Self:
        return cls(save).start(mode, **choice)

    @classmethod
    def on_layout(cls, waters: str, mode: str = "zen", grade: Grade = "fair") -> Self:
        """A deal of one of the test layouts, loaded with no solution."""
        board = finish(dealing(LAYOUTS[waters], 1, grade)).board
        return cls.at(board, mode=mode, grade=grade)

    def start(self, mode: str, **choice: Any) -> Self:
        assert self.send("start", choice=_choice(mode, choice)) == ["dealt"]
        self.ms = 0
        return self

    def retry(self, same_deal: bool = False, **fields: Any) -> None:
        assert self.send("retry", same_deal=same_deal, **fields) == ["dealt"]
        self.ms = 0

    def brief(self, mode: str, **choice: Any) -> Any:
        self.send("brief", choice=_choice(mode, choice))
        return self.view["screen"]

    def race(self, code: str, name: str = "") -> Self:
        assert self.send("race", code=code, name=name) == ["dealt"]
        self.ms = 0
        return self

    def puzzle(self, **which: Any) -> list[str]:
        self.send("stock_puzzles", text=shipped_text())
        self.ms = 0
        return self.send("puzzle", **which)

    def play_table(self, code: str, anyway: bool = False, reloaded: bool = False) -> list[str]:
        self.ms = 0
        return self.send("play_table", code=code, anyway=anyway, reloaded=reloaded)

    def look(self, at: str, **fields: Any) -> Any:
        self.send("look", at=at, **fields)
        screen = self.view["screen"]
        self.send("look", at=None)
        return screen

    @property
    def coins(self) -> int:
        return int(self.view["summary"]["coins"])

    @property
    def run_of_days(self) -> int:
        """As Home's caption gives it."""
        return int(self.view["summary"]["captions"]["daily"]["values"].get("days", 0))

    @property
    def earned(self) -> set[str]:
        """The ids of the achievements."""
        achievements = self.look("collection")["achievements"]
        return {each["id"] for each in achievements if each["done"] == each["goal"]}

    @property
    def log(self) -> Any:
        return self.game["log"]

    @property
    def news(self) -> Json:
        """The values of each line of news in the Log, by its code."""
        return {line["message"]["code"]: line["message"]["values"] for line in self.log["news"]}

    @property
    def offers(self) -> Json:
        """The prompt's buttons in order, by their tool or by what they do."""
        buttons = self.game["prompt"]["buttons"] if self.game["prompt"] else []
        return {button.get("tool", button["does"]): button for button in buttons}

    @property
    def usable(self) -> set[str]:
        return {tool["tool"] for tool in self.game["rack"] if tool["usable"]}

    @property
    def tiles_left(self) -> list[int]:
        """In each unfinished game."""
        return [game["progress"]["values"]["tiles"] for game in self.view["unfinished"]]

    @property
    def game(self) -> Any:
        return self.view["game"]

    @property
    def rack(self) -> Json:
        return {tool["tool"]: tool["left"] for tool in self.game["rack"]}

    @property
    def tiles(self) -> dict[Cell, Json]:
        return {tuple(tile["cell"]): tile for tile in self.game["board"]["tiles"]}

    @property
    def record(self) -> Any:
        return self.save["games"][self.save["last"]]

    def send(self, do: str, wait: bool = True, **fields: Any) -> list[str]:
        """Returns the names of the events that came of it."""
        self.events = []
        command: Any = {"do": do, **fields}
        self._take(self.app.handle(command))
        while wait and self.view and self.view["waiting"]:
            self._take(self.app.think())
        return [event["event"] for event in self.events]

    def idle(self) -> None:
        while self.app.busy:
            self._take(self.app.think())

    def follow(
        self, seed: str, reloaded: bool = False, grade: str | None = None, layout: str | None = None
    ) -> list[str]:
        return self.send("follow_link", seed=seed, grade=grade, layout=layout, reloaded=reloaded)

    def stamped(self, do: str, **fields: Any) -> list[str]:
        return self.send(do, game=self.game["id"], ms=self.ms, **fields)

    def tap(self, *cells: Cell) -> list[str]:
        return [name for cell in cells for name in self.stamped("tap", tile=self.tiles[cell]["id"])]

    def use(self, tool: str, wait: bool = True) -> list[str]:
        return self.stamped("use", tool=tool, wait=wait)

    def take(self, pair: Json) -> None:
        a, *corners, b = map(tuple, pair["path"])
        events = self.slide(a, corners[0], b) if pair.get("slide") else self.tap(a, b)
        assert events == ["matched"]

    def wait_until(self, ms: int) -> None:
        self.ms = ms
        self.stamped("tick")

    def follow_hints(self) -> None:
        while self.game["state"] == "playing":
            self.use("hint")
            self.take(self.game["hint"]["pair"])

    def win(self, ms_a_pair: int = 1000) -> None:
        """Clear the table by matches alone."""
        self.play(solve(replay(read_record(self.record)).board).moves, ms_a_pair)

    def play(self, moves: Iterable[AnyMove], ms_a_pair: int = 1000) -> None:
        for a, b, *corner in moves:
            self.ms += ms_a_pair
            events = self.slide(a, corner[0], b) if corner else self.tap(a, b)
            assert events[0] == "matched"

    def slide(self, cell: Cell, corner: Cell, partner: Cell | None = None) -> list[str]:
        meets = partner and self.tiles[partner]["id"]
        return self.stamped("slide", tile=self.tiles[cell]["id"], corner=corner, partner=meets)

    def ask(self, do: str, **fields: Any) -> Any:
        """Returns the note that the command ends in."""
        self.note = None
        self.send(do, **fields)
        while not self.note:
            self._take(self.app.think())
        return self.note

    def pack(self, with_clocks: bool = False) -> Any:
        return json.loads(
            self.ask("pack", fresh=not self.synced_once, with_clocks=with_clocks)["text"]
        )

    def merge(self, answer: Json, at_table: bool = False) -> Any:
        note = self.ask("merge", answer=json.dumps(answer), at_table=at_table)
        assert note["note"] == "merged", note
        self.synced_once = True
        if note["overtaken"] and self.game:
            self.ms = self.game["clock"]["elapsed_ms"]
        return note

    def sync(self, client: Client, at_table: bool = False) -> Self:
        """Until nothing waits to be sent."""
        for _ in range(4):
            self.merge(client.call("POST", "sync", self.pack(not at_table)), at_table)
            if not self.view["unsent"]:
                return self
        raise AssertionError("the sync does not settle")

    def enter_bests(self, client: Client) -> list[str]:
        """Post each record that is due, as the page does. Returns their rankings."""
        posted = []
        while ranking := self.view["entry_due"]:
            assert ranking not in posted
            posted.append(ranking)
            verdict = client.ask("POST", "entries", self.bests[ranking]).body
            kept, merit = verdict.get("kept", False), verdict.get("merit")
            self.ask("entered", ranking=ranking, kept=kept, merit=merit)
        return posted

    def export(self, **fields: Any) -> Any:
        return self.ask("export", bests=self.bests, **fields)

    def import_(self, text: str) -> Any:
        return self.ask("import", base64=base64.b64encode(text.encode()).decode())

    def _take(self, sent: Reply | None) -> None:
        if reply := self.carry(sent):
            self.note = reply.get("note")
            self.view = reply["view"]
            self.events += reply["events"]
            for event in reply["events"]:
                if event["event"] == "save_damaged":
                    self.save = None if event["loaded"] is None else self._stored[event["loaded"]]
            if change := reply["save"]:
                before = self.save or {"games": {}}
                games = before["games"] | change["games"]
                kept = {slot: games[slot] for slot in change["slots"]}
                self.save = before | change["fields"] | {"games": kept}
                self.bests |= change["bests"]

    @staticmethod
    def carry(reply: Reply | None) -> Any:
        return json.loads(json.dumps(reply))
