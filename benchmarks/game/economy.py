"""A model of an average player, who plays the whole campaign through the app layer.

The model is a guess, not a measurement of people. Its habits are the constants below.
"""

import random
from collections import Counter
from collections.abc import Iterator
from statistics import mean
from typing import Any, cast

from benchmarks.figures import Figure
from four_rivers.app.app import App
from four_rivers.app.protocol.commands import Command
from four_rivers.app.protocol.games import GameView
from four_rivers.app.protocol.replies import View
from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.player.coins import BUY_BACK_PRICE, SHOP_PRICES

PLAYERS = 3
EVENING_MS = 3_600_000
# The mean time to find a pair falls from the first figure to the second over the campaign.
FIRST_PACE_MS, LAST_PACE_MS = 7500, 5500
QUICKEST_MS = 1000
# After so long with no pair in sight the player wants the Compass.
PATIENCE_MS = 25_000
# How often the player pays when an empty tool or a defeat asks for coins that are there.
WILLINGNESS = 0.5
BETWEEN_STAGES_MS = 30_000


class AveragePlayer:
    """Takes any open pair, and buys the cheapest style or lacquer as soon as it can be had."""

    def __init__(self, seed: int) -> None:
        self._chance, self._app = random.Random(seed), App()
        self._game_ms = self.played_ms = 0
        self.purchases: list[tuple[int, str]] = []
        self.attempts: Counter[str] = Counter()
        self._send("load", saves=[], torn=False, bests=[], seed=seed, writer="average", today=0)

    def _send(self, do: str, **fields: Any) -> None:  # noqa: ANN401
        reply = self._app.handle(cast(Command, {"do": do, **fields}))
        while reply["view"] and reply["view"]["waiting"]:
            reply = self._app.think() or reply
        self.view = cast(View, reply["view"])

    def _act(self, do: str, **fields: Any) -> None:  # noqa: ANN401
        self._send(do, game=self._game["id"], ms=self._game_ms, **fields)

    @property
    def _game(self) -> GameView:
        return cast(GameView, self.view["game"])

    def _pays(self, price: int, what: str) -> bool:
        pays = price <= self.view["summary"]["coins"] and self._chance.random() < WILLINGNESS
        if pays:
            self.purchases.append((self.played_ms, what))
        return pays

    def _is_offered(self, action: str) -> bool:
        prompt = self._game["prompt"]
        return any(button["does"] == action for button in (prompt["buttons"] if prompt else ()))

    def play_campaign(self) -> None:
        items = sorted(SHOP_PRICES, key=SHOP_PRICES.__getitem__)
        for place, stage in enumerate(STAGE_IDS):
            pace = FIRST_PACE_MS + (LAST_PACE_MS - FIRST_PACE_MS) * place // len(STAGE_IDS)
            relaxed = False
            while not self._clears(stage, pace, relaxed):
                relaxed = relaxed or self._is_offered("relax")
            if items and SHOP_PRICES[items[0]] <= self.view["summary"]["coins"]:
                self._send("buy_item", item=items.pop(0))
                self.purchases.append((self.played_ms, "item"))

    def _clears(self, stage: str, pace: int, relaxed: bool) -> bool:
        self.attempts[stage] += 1
        self.played_ms += BETWEEN_STAGES_MS
        self._send("start", choice={"mode": "campaign", "stage": stage, "relaxed": relaxed})
        self._game_ms = 0
        while (game := self._game)["state"] != "won":
            if game["state"] == "playing":
                self._find_a_pair(pace)
            elif game["state"] == "stalemate":
                self._use("shuffle")
            elif self._is_offered("buy_back") and self._pays(BUY_BACK_PRICE, "buy-back"):
                self._game_ms = game["clock"]["elapsed_ms"]
                self._act("buy_back")
            else:
                return False
        return True

    def _find_a_pair(self, pace: int) -> None:
        needed = QUICKEST_MS + int(self._chance.expovariate(1 / (pace - QUICKEST_MS)))
        if needed > PATIENCE_MS:
            self._use("hint")
        hint = self._game["hint"]
        took = PATIENCE_MS if hint else needed
        self._game_ms += took
        self.played_ms += took
        for tile in (hint["pair"] if hint else self._chance.choice(self._game["pairs"]))["tiles"]:
            self._act("tap", tile=tile)

    def _use(self, tool: str) -> None:
        self._act("use", tool=tool)
        while asking := self._game["asking"]:
            if asking["confirmation"] == "buy":
                agrees = self._pays(asking["cost"]["coins"], "tool")
            else:
                agrees = asking["confirmation"] == "medal" or tool == "shuffle"
            self._act("agree" if agrees else "decline")


def coins() -> Iterator[Figure]:
    players = [AveragePlayer(seed) for seed in range(PLAYERS)]
    for player in players:
        player.play_campaign()
    evenings = mean(player.played_ms for player in players) / EVENING_MS
    bought = Counter(what for player in players for _, what in player.purchases)
    first = max(player.purchases[0][0] for player in players) / 60_000
    last_ware = mean(max(ms for ms, what in p.purchases if what == "item") for p in players)
    yield Figure("An average player's campaign", evenings, " evenings of an hour")
    yield Figure("Medals won", mean(player.view["summary"]["medals"] for player in players), "")
    yield Figure("The first purchase, at the latest", first, " min", most=30)
    yield Figure("Purchases an evening", bought.total() / PLAYERS / evenings, "", 0.7, 1.5)
    for what in ("item", "tool", "buy-back"):
        yield Figure(f"Of those, in the whole campaign: {what}", bought[what] / PLAYERS, "")
    yield Figure("The last item is bought on evening", last_ware / EVENING_MS, "")
    most = max(max(player.attempts.values()) for player in players)
    yield Figure("Most attempts at one stage", most, "", most=4)
