"""A written profile in parts that merge apart, so that a sync costs only what has changed."""

from collections.abc import Iterable
from typing import cast

from four_rivers.engine.record import Json
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile

# A section of the profile, and the name in it.
PartName = tuple[str, str]
RESULTS = "results"
_NAMED = ("stages", "ledgers", "adopted", "bests")
_EMPTY = write_profile(Profile())


def parts_of(written: Json) -> dict[PartName, object]:
    """`written` must be a sound profile. A section with no names is one part."""
    parts: dict[PartName, object] = {}
    for section, value in written.items():
        if section in _NAMED:
            parts |= {(section, name): part for name, part in cast(Json, value).items()}
        elif section == RESULTS:
            parts |= {(section, str(result["id"])): result for result in cast(list[Json], value)}
        elif value != _EMPTY.get(section):
            parts[section, ""] = value
    return parts


def assembled(parts: Iterable[tuple[PartName, object]]) -> Json:
    named: dict[str, Json] = {section: {} for section in _NAMED}
    results: list[object] = []
    written: Json = {**_EMPTY, **named, RESULTS: results}
    for (section, name), part in parts:
        if section in named:
            named[section][name] = part
        elif section == RESULTS:
            results.append(part)
        else:
            written[section] = part
    return written
