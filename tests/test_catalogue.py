"""The catalogue has a message for each id and code that Python can send the page."""

from typing import get_args

from four_rivers.campaign.catalogue import all_stages
from four_rivers.server.refusal import Reason, RefusalCode
from tests.support.catalogue import ENGLISH


def keys_under(prefix):
    return {key.removeprefix(prefix) for key in ENGLISH if key.startswith(prefix)}


def test_each_refusal_of_the_server_has_a_message_and_so_has_each_reason():
    reasons = {f"reason.{reason}" for reason in get_args(Reason)}
    of_the_page = {"page_outdated", "reason.other"}
    assert keys_under("refusal.") == {*get_args(RefusalCode), *reasons, *of_the_page}


def test_each_stage_has_a_name_a_story_and_words_for_its_steps():
    expected = set()
    for stage in all_stages():
        steps = (f"step.{number}" for number in range(1, len(stage.steps) + 1))
        expected |= {f"{stage.id}.{part}" for part in ("name", "story", *steps)}
    assert keys_under("stage.") == expected
