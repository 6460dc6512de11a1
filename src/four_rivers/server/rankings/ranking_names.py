"""The rankings that this version keeps: their public names, and the keys they are stored under."""

import re
from binascii import crc32
from functools import cache

from four_rivers.campaign.catalogue import all_stages
from four_rivers.modes.rankings import CLASSIC, daily_ranking, stage_ranking
from four_rivers.player.results import TORRENT
from four_rivers.server.refusal import Refusal

CAMPAIGN = "campaign"


@cache
def stage_keys() -> dict[str, str]:
    """Lessons and puzzles have no ranking."""
    return {
        stage.id: stage_ranking(stage.id, stage.rules, stage.layout, stage.grade)
        for stage in all_stages()
        if stage.rules.mode == "timed" and not stage.fixed
    }


@cache
def campaign_key() -> str:
    """It changes with any stage's."""
    return f"{CAMPAIGN}@{crc32(' '.join(stage_keys().values()).encode()):08x}"


def key_of(name: str) -> str:
    if name in (CLASSIC, TORRENT):
        return name
    if name == CAMPAIGN:
        return campaign_key()
    if name in stage_keys():
        return stage_keys()[name]
    if daily := re.fullmatch(r"daily-([0-9]{1,6})", name):
        return daily_ranking(int(daily[1]))
    raise Refusal("no_such_ranking", "there is no such ranking; lessons and puzzles have none")


def name_of(key: str) -> str:
    return key.partition("@")[0]
