"""What coins come from and go to. benchmarks/game/economy.py plays the campaign at these figures."""

from four_rivers.engine.formats.fields import storable
from four_rivers.engine.game.rules import Tool
from four_rivers.player.ledgers import Ledger
from four_rivers.player.profile import Profile

FIRST_CLEAR = 10
NEW_MEDAL = 5
# Any other win pays one coin for so many pairs, and at least one.
PAIRS_A_COIN = 12

TOOL_PRICES: dict[Tool, int] = {"hint": 30, "undo": 30, "firecracker": 45, "shuffle": 60}
BUY_BACK_PRICE = 80
# The cost of what was bought is computed from these, so a price must never rise.
STYLE_PRICES = {"paper": 200, "ebony": 240}
LACQUER_PRICES = {
    "cinnabar": 150,
    "ink": 160,
    "celadon": 160,
    "indigo": 170,
    "amber": 170,
    "plum": 180,
    "bamboo-grove": 180,
    "maple": 190,
    "lotus-pond": 190,
    "snowfall": 200,
    "tortoiseshell": 200,
    "koi": 210,
    "starlight": 210,
    "cloisonne": 220,
    "aurora": 230,
    "pearl-inlay": 240,
    "gold-dust": 250,
}
WARE_PRICES = STYLE_PRICES | LACQUER_PRICES


def for_another_win(pairs: int) -> int:
    return max(1, pairs // PAIRS_A_COIN)


def balance(profile: Profile) -> int:
    """Two devices may have spent the same coins. Both keep their goods, and this shows 0."""
    earned = FIRST_CLEAR * len(profile.stages) + NEW_MEDAL * profile.medals + profile.totals.earned
    spent = sum(ledger.spent for ledger in profile.ledgers.values())
    return max(0, earned - spent - sum(WARE_PRICES.get(ware, 0) for ware in profile.bought))


def paying(profile: Profile, writer: str, price: int) -> Profile:
    """For a tool or a buy-back."""
    ledger = profile.ledgers.get(writer, Ledger())
    return profile.merged(
        Profile(ledgers={writer: ledger._replace(spent=storable(ledger.spent + price))})
    )


def buying(profile: Profile, ware: str) -> Profile:
    """A style or a lacquer, if it is on sale and there are coins for it."""
    if ware not in WARE_PRICES or WARE_PRICES[ware] > balance(profile):
        return profile
    return profile.merged(Profile(bought=frozenset([ware])))
