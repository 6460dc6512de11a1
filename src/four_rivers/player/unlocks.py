"""What follows from the stages that are cleared or passed."""

from collections.abc import Iterable, Iterator

from four_rivers.campaign.catalogue import stage_named
from four_rivers.campaign.rivers import RIVERS, STAGE_IDS, River, ids_on, needed_for, place_of
from four_rivers.campaign.stage import Stage
from four_rivers.player.profile import Profile

FREE_STYLES = ("classic", "clear", "pictures")
FREE_LACQUER = "rosewood"
STYLE_OF: dict[River, str] = {
    "yangtze": "jade",
    "yellow": "bronze",
    "pearl": "porcelain",
    "amur": "birch",
}
GRAND_MASTER = "grand-master"
_PASSED = "passed/"


def passing(stages: Iterable[str]) -> Profile:
    """Progress past stages, with no medal. Older versions keep it, as one of the things shown."""
    return Profile(shown_once=frozenset(_PASSED + stage for stage in stages))


def is_behind(profile: Profile, stage: str) -> bool:
    """Whether the stage is cleared or passed."""
    return stage in profile.stages or _PASSED + stage in profile.shown_once


def is_open(profile: Profile, stage: str) -> bool:
    needed = needed_for(stage)
    return needed is None or is_behind(profile, needed) or is_behind(profile, stage)


def vaults(river: River) -> list[Stage]:
    return [stage for stage in map(stage_named, ids_on(river)) if stage.artifact]


def has_set(profile: Profile, river: River) -> bool:
    return all(vault.id in profile.stages for vault in vaults(river))


def is_grand_master(profile: Profile) -> bool:
    return all(profile.medals_on(stage) == 3 for stage in STAGE_IDS)


def next_stage(profile: Profile) -> str | None:
    """Where the boat lies: the next stage on the river last played, or else the first open one."""
    uncleared = [s for s in STAGE_IDS if s not in profile.stages]
    ahead = [s for s in uncleared if not is_behind(profile, s) and is_open(profile, s)] or uncleared
    last = next((result.stage for result in profile.results if result.stage), "")
    on_river = (s for s in ahead if last in STAGE_IDS and place_of(s)[0] == place_of(last)[0])
    return next(on_river, ahead[0] if ahead else None)


def tales_of(river: River) -> tuple[str, str]:
    return f"{river}-opens", f"{river}-closes"


def _tales(profile: Profile) -> Iterator[str]:
    for river in RIVERS:
        (first, *_, last), (opening, closing) = ids_on(river), tales_of(river)
        if is_open(profile, first):
            yield opening
        if is_behind(profile, last):
            yield closing
    if is_grand_master(profile):
        yield GRAND_MASTER


def tale_due(profile: Profile) -> str | None:
    """The first scroll of the navigator's story that is earned and not yet read."""
    return next((tale for tale in _tales(profile) if tale not in profile.shown_once), None)


def title_due(profile: Profile) -> bool:
    return GRAND_MASTER not in profile.shown_once and is_grand_master(profile)
