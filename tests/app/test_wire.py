"""Replies cross to the page with most tiles left out, and the page's reader puts them back."""

import json
import random
from itertools import pairwise

import pytest

from four_rivers.app.app import App, UnknownCommand
from four_rivers.app.protocol.wire import Wire
from harness.layouts import LAYOUTS
from harness.player import Player
from tests.support.page_code import run_in_node

READ = """
import { readFileSync } from "node:fs";
import { Wire } from "./src/bridge/wire.ts";
const wire = new Wire();
const boards = JSON.parse(readFileSync(0)).map((board) => wire.whole(board));
console.log(JSON.stringify([boards, boards.map((board, at) => board === boards[at - 1])]));
"""


def test_the_page_gets_every_board_whole_and_a_new_object_only_for_a_change(monkeypatch):
    wire, whole, sent, chance = Wire(), [], [], random.Random(0)

    def carry(reply):
        carried = json.loads(json.dumps(reply))
        if reply and reply["view"]["game"]:
            whole.append(carried["view"]["game"]["board"])
            sent.append(json.loads(wire.text(reply))["view"]["game"]["board"])
        return carried

    monkeypatch.setattr(Player, "carry", staticmethod(carry))
    for waters in LAYOUTS:
        player = Player.on_layout(waters, grade="gentle")
        for tool in ("undo", "shuffle", "hint"):
            for _ in range(3):
                player.take(chance.choice(player.game["pairs"]))
            player.use(tool)

    read, same = run_in_node(READ, given=sent)
    assert read == whole
    assert same == [False] + [now == before for before, now in pairwise(whole)]
    assert len(json.dumps(sent)) < len(json.dumps(whole)) / 3


def test_an_unknown_command_is_an_error_that_names_it():
    with pytest.raises(UnknownCommand, match="no command 'dance'"):
        App().handle({"do": "dance"})
