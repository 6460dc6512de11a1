"""What a briefing promises is what its game does."""

import pytest

from four_rivers.modes.rankings import daily_ranking
from harness.player import Player
from harness.records import TODAY, before, save_of


@pytest.mark.parametrize(
    ("course", "choice", "ranking"),
    [
        ("classic", {}, "classic"),
        ("classic", {"grade": "hard"}, None),
        ("classic", {"grade": "gentle"}, None),
        ("classic", {"stopwatch": True}, None),
        ("daily", {}, daily_ranking(TODAY)),
        ("daily", {"day": TODAY - 1}, daily_ranking(TODAY - 1)),
        ("daily", {"day": TODAY - 2}, None),
        ("campaign", {"stage": "yangtze-10"}, "yangtze-10"),
        ("campaign", {"stage": "yangtze-10", "relaxed": True}, None),
        ("campaign", {"stage": "yangtze-01"}, None),
        ("torrent", {}, "torrent"),
        ("zen", {}, None),
    ],
)
def test_a_briefing_links_only_to_a_ranking_that_its_game_can_enter(
    course: str, choice: dict[str, object], ranking: str | None
) -> None:
    player = Player(save_of(cleared=before("yangtze-10")))
    assert player.brief(course, **choice)["ranking"] == ranking


def test_after_a_failed_daily_river_a_clear_is_not_ranked_but_still_keeps_the_run() -> None:
    player = Player.starting("daily")
    player.wait_until(3_600_000)
    sheet = player.brief("daily")
    assert (sheet["ranking"], sheet["calendar"]["keeps_run"]) == (None, True)
    assert not player.brief("daily", day=TODAY - 1)["calendar"]["keeps_run"]
    player.start("daily").win()
    assert player.view["summary"]["run_of_days"] == 1
    assert not player.brief("daily")["calendar"]["keeps_run"]


def test_a_daily_river_that_was_entered_keeps_its_link() -> None:
    player = Player.starting("daily")
    player.win()
    assert player.brief("daily")["ranking"] == daily_ranking(TODAY)


@pytest.mark.parametrize(
    ("asked", "shown"), [(TODAY - 40, TODAY - 40), (TODAY + 400, TODAY), (-400, 0)]
)
def test_paging_the_calendar_leaves_the_chosen_day(asked: int, shown: int) -> None:
    calendar = Player().brief("daily", day=TODAY - 3, shown_day=asked)["calendar"]
    assert calendar["chosen"] == TODAY - 3
    assert shown in [day["day"] for day in calendar["days"]]
