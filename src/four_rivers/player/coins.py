"""What coins come from and go to. The economy benchmark plays the campaign at these figures."""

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
SHOP_PRICES = STYLE_PRICES | LACQUER_PRICES


def for_a_win(pairs: int) -> int:
    return max(1, pairs // PAIRS_A_COIN)


def for_stages(profile: Profile) -> int:
    """Derived from progress and not counted, so that two devices cannot earn them twice."""
    return FIRST_CLEAR * len(profile.stages) + NEW_MEDAL * profile.medals


def balance(profile: Profile) -> int:
    """Two devices may have spent the same coins. Both keep their goods, and this shows 0."""
    earned = for_stages(profile) + profile.totals.earned
    spent = sum(ledger.spent for ledger in profile.ledgers.values())
    return max(0, earned - spent - sum(SHOP_PRICES.get(item, 0) for item in profile.bought))


def paying(profile: Profile, writer: str, price: int) -> Profile:
    """The profile after paying for a tool or a buy-back."""
    ledger = profile.ledgers.get(writer, Ledger())
    return profile.merged(
        Profile(ledgers={writer: ledger._replace(spent=storable(ledger.spent + price))})
    )


def buying(profile: Profile, item: str) -> Profile:
    """The profile after buying a style or a lacquer. It is unchanged if that cannot be had."""
    if item not in SHOP_PRICES or SHOP_PRICES[item] > balance(profile):
        return profile
    return profile.merged(Profile(bought=frozenset([item])))
