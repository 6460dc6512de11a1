"""The campaign's order. It needs no stage file."""

from typing import Literal, get_args

River = Literal["yangtze", "yellow", "pearl", "amur"]
RIVERS: tuple[River, ...] = get_args(River)
STAGES_A_RIVER = 52
# Clearing this stage of a river opens the next river.
GATE = 10


def stage_id(river: River, number: int) -> str:
    return f"{river}-{number:02}"


def ids_on(river: River) -> list[str]:
    return [stage_id(river, number) for number in range(1, STAGES_A_RIVER + 1)]


_PLACES = {name: (river, n) for river in RIVERS for n, name in enumerate(ids_on(river), 1)}
STAGE_IDS = tuple(_PLACES)
# They teach the game itself, and run on as one. Later lessons each teach an obstacle.
OPENING_LESSONS = STAGE_IDS[:9]


def place_of(stage: str) -> tuple[River, int]:
    """Raises `ValueError` if there is no such stage."""
    if not isinstance(stage, str) or stage not in _PLACES:
        rivers = ", ".join(RIVERS)
        form = f"a river ({rivers}) and a number from 01 to {STAGES_A_RIVER}, as in yangtze-01"
        raise ValueError(f"there is no stage {stage!r}; an id is {form}")
    return _PLACES[stage]


def needed_for(stage: str) -> str | None:
    """The stage whose clear unlocks this one."""
    river, number = place_of(stage)
    if number > 1:
        return stage_id(river, number - 1)
    return None if river == RIVERS[0] else stage_id(RIVERS[RIVERS.index(river) - 1], GATE)
