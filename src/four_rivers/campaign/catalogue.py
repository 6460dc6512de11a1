"""The stages that ship with the game, each read when it is first asked for."""

import pkgutil
from functools import cache

from four_rivers.campaign.rivers import STAGE_IDS, place_of
from four_rivers.campaign.stage import Stage, StageError
from four_rivers.campaign.stage_file import read_stage
from four_rivers.engine.dealer import deals
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.grades import Grade
from four_rivers.engine.jobs import finish


@cache
def stage_named(stage: str) -> Stage:
    """Raises `ValueError` for an unknown id, and `StageError` for a broken file."""
    river, _ = place_of(stage)
    try:
        # In the browser the files lie in a zip.
        data = pkgutil.get_data("four_rivers.campaign", f"stages/{river}/{stage}.txt")
    except OSError as error:
        raise StageError(f"{stage}.txt cannot be read: {error.strerror}") from None
    return read_stage(stage, data or b"")


def all_stages() -> list[Stage]:
    return [stage_named(stage) for stage in STAGE_IDS]


def deal(seed: int, grade: Grade | None = None, stage: str | None = None) -> Deal:
    """What a seed deals, with a solution: the classic table at a grade, or a stage."""
    if stage is None:
        return deals.deal(seed, "standard" if grade is None else grade)
    if grade is not None:
        raise ValueError("a stage has its own grade, so give a grade or a stage, not both")
    return finish(stage_named(stage).dealing(seed))
