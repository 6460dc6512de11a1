"""A seeded state machine drives the app layer through random commands in every mode."""

from collections import Counter
from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.editor.design import FIRST_DESIGN
from four_rivers.editor.table_codes import code_of
from four_rivers.engine.board.tiles import KIND_OF
from four_rivers.engine.game.actions import NextTable
from four_rivers.modes.registry import read_record, rule_sets
from four_rivers.player import coins
from four_rivers.player.profile_json import read_profile
from harness.player import Player
from harness.records import TODAY, save_of
from tests.support.sent_messages import unworded

CHOICES = [
    {"mode": "campaign", "stage": "yangtze-01"},
    {"mode": "campaign", "stage": "yangtze-10"},
    {"mode": "campaign", "stage": "yangtze-10", "relaxed": True},
    {"mode": "campaign", "stage": "yangtze-16"},
    {"mode": "campaign", "stage": "pearl-03"},
    {"mode": "campaign", "stage": "amur-02"},
    {"mode": "classic"},
    {"mode": "classic", "stopwatch": True, "layout": "8x6"},
    {"mode": "torrent"},
    {"mode": "daily"},
    {"mode": "short"},
    {"mode": "short", "day": TODAY - 2},
    {"mode": "ghost"},
    {"mode": "puzzle", "series": "falls"},
    {"mode": "puzzle", "series": "key"},
    {"mode": "homemade", "seconds": 30},
    {"mode": "homemade", "spare_moves": 1},
    {"mode": "zen", "layout": "8x6"},
    {"mode": "zen", "layout": "8x6", "falls": True},
    {"mode": "zen", "layout": "6x4-slides-falls-apart-x"},
    {"mode": "campaign", "stage": "yangtze-54"},
    {"mode": "campaign", "stage": "yangtze-59"},
    {"mode": "campaign", "stage": "pearl-54"},
]
# What the player has in hand, and what the solver has found so far, are not saved.
FLEETING = {"selected", "armed", "offered", "hint", "asking", "sense"}
which = st.integers(0, 143)
modes_played = set()


@cache
def race_code():
    player = Player.starting(layout="8x6", grade="hard")
    player.win()
    return player.log["race_code"]


def lasting(player):
    game = {part: value for part, value in player.game.items() if part not in FLEETING}
    game["puzzle"] = game["puzzle"] and game["puzzle"] | {"why": None}
    return game, player.view["summary"], player.view["unfinished"]


class AnyCommands(RuleBasedStateMachine):
    def __init__(self, first_choices):
        super().__init__()
        self.first_choices = first_choices

    @initialize(place=which)
    def load(self, place):
        choice = self.first_choices[place % len(self.first_choices)]
        self.player = Player(save_of(cleared=STAGE_IDS[:-40], medals=1))
        self.start(choice)
        self.purse, self.paid = self.player.coins, set()

    def send(self, do, **fields):
        self.player.send(do, **fields)
        if self.player.game is None:
            self.player.start("zen", layout="8x6")
        self.player.ms = self.player.game["clock"]["elapsed_ms"]

    @rule(choice=st.sampled_from(CHOICES))
    def start(self, choice):
        if choice["mode"] == "ghost":
            self.send("race", code=race_code(), name="Ann")
        elif choice["mode"] == "puzzle":
            self.player.puzzle(series=choice["series"])
        elif choice["mode"] == "homemade":
            design = FIRST_DESIGN.limited(choice.get("seconds", 0), choice.get("spare_moves", 0))
            self.send("play_table", code=code_of(design), anyway=False, reloaded=False)
        else:
            self.send("start", choice=choice)

    @rule(same_deal=st.booleans())
    def retry(self, same_deal):
        self.send("retry", same_deal=same_deal)

    @rule(seed=st.sampled_from("12"))
    def follow_link(self, seed):
        self.send("follow_link", seed=seed, grade=None, layout="6x4", reloaded=False)

    @precondition(lambda self: self.player.view["unfinished"])
    @rule(do=st.sampled_from(["resume", "give_up"]), place=which)
    def choose_a_game(self, do, place):
        games = self.player.view["unfinished"]
        self.send(do, slot=games[place % len(games)]["slot"])

    @rule(tile=st.integers(-1, 600))
    def tap_anywhere(self, tile):
        self.player.stamped("tap", tile=tile)

    @rule(place=which, count=st.sampled_from([1, 5, 30]))
    def match(self, place, count):
        for _ in range(count):
            if pairs := self.player.game["pairs"]:
                self.player.ms += 300
                for tile in pairs[place % len(pairs)]["tiles"]:
                    self.player.stamped("tap", tile=tile)

    @precondition(lambda self: self.player.tiles)
    @rule(place=which)
    def tap_twins(self, place):
        tiles = list(self.player.tiles.values())
        for tile in [tile for tile in tiles if tile["kind"] == tiles[place % len(tiles)]["kind"]][
            :2
        ]:
            self.player.stamped("tap", tile=tile["id"])

    @rule(
        tool=st.sampled_from(["hint", "shuffle", "undo", "firecracker", "rewind", "redo"]),
        answer=st.sampled_from(["agree", "agree", "decline", "ignore_warning", "pause", "tick"]),
        times=st.integers(1, 3),
    )
    def use(self, tool, answer, times):
        for _ in range(times):
            self.player.ms += 700
            self.player.use(tool)
            self.player.stamped(answer)

    @rule(
        ms=st.sampled_from([1, 3001, 2_000_000]),
        then=st.sampled_from(["tick", "buy_back", "drop_limit"]),
    )
    def wait(self, ms, then):
        self.player.wait_until(self.player.ms + ms)
        self.player.ms = self.player.game["clock"]["elapsed_ms"]
        self.player.stamped(then)

    @rule(do=st.sampled_from(["play", "go_on", "skip_lessons"]), relaxed=st.booleans())
    def go_onward(self, do, relaxed):
        self.send(do, relaxed=relaxed)

    @rule(step=which, then=st.sampled_from(["play_on", "as_puzzle", "end_review", "cancel"]))
    def review(self, step, then):
        self.send("review")
        self.send("review_step", step=step)
        self.send(then)

    @rule(
        item=st.sampled_from([*coins.SHOP_PRICES, "nothing"]),
        at=st.sampled_from(
            ["map", "statistics", "today", "collection", "ghosts", "puzzle_book", "tables"]
        ),
    )
    def browse(self, item, at):
        self.player.send("buy_item", item=item)
        self.player.look(at)

    @rule()
    def reload(self):
        self.player = Player(self.player.save)

    @rule(place=which, count=st.sampled_from([0, 1, 30]))
    def play_straight_after_a_reload(self, place, count):
        self.player = Player(self.player.save, at_table=True)
        self.match(place, count)
        self.player.send("look", at=None)

    @invariant()
    def tiles_are_conserved(self):
        game, record = self.player.game, read_record(self.player.record)
        modes_played.add(record.rules.name)
        tables = [action.board for action in record.actions if isinstance(action, NextTable)]
        dealt = Counter(
            KIND_OF[board.pieces[cell].face]
            for board in (record.board, *tables)
            for cell in board.tiles()
        )
        left = Counter(tile["kind"] for tile in game["board"]["tiles"])
        assert left <= dealt
        assert dealt.total() == left.total() + 2 * game["pairs_off"]
        assert all(count % 2 == 0 for count in left.values())

    @invariant()
    def coins_come_only_from_a_finished_game_and_only_once(self):
        results = read_profile(self.player.save["profile"]).results
        new = [result for result in results if result.id not in self.paid and result.coins]
        assert all(result.ending == "won" or result.mode == "torrent" for result in new)
        assert 0 <= self.player.coins <= self.purse + sum(result.coins for result in new)
        self.purse, self.paid = self.player.coins, self.paid | {result.id for result in new}

    @invariant()
    def the_page_has_words_for_all_that_it_is_sent(self):
        assert unworded(self.player.view) == []

    @invariant()
    def saving_and_loading_changes_nothing(self):
        loaded = Player(self.player.save)
        assert (lasting(loaded), loaded.save) == (lasting(self.player), self.player.save)


def run(first_choices, examples):
    how = settings(
        max_examples=examples, stateful_step_count=25, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(lambda: AnyCommands(first_choices), settings=how)


def test_any_commands_in_every_mode():
    run(CHOICES, 20)
    # Chance alone leaves modes out, and which ones changes with each edit of this file.
    for choice in CHOICES:
        run([choice], 2)
    assert modes_played == set(rule_sets())
