"""What a device sends in a sync, read and held to the limits."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.formats.fields import Fields
from four_rivers.engine.formats.record import FORMAT as RECORD_FORMAT
from four_rivers.engine.formats.versions import SYNC_FORMAT
from four_rivers.player.parts import parts_of
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import read_profile
from four_rivers.player.stamps import Stamps, read_seen, read_stamps
from four_rivers.player.unknown import Unknown, unknown_in, write_with_unknown
from four_rivers.server import limits
from four_rivers.server.refusal import Refusal

_NAME = re.compile(r"[!-~]{1,100}")


class SentProfile(NamedTuple):
    """Of the fields that this server does not know, the sender only passes on those `carried`."""

    known: Profile
    unknown: Unknown
    carried: Unknown
    part_names: list[str]


class SyncRequest(NamedTuple):
    """With no `stamps` it changes no game. `copies` are JSON texts, by stamp."""

    since: int
    keeps_unknown: bool
    profile: SentProfile | None
    seen: Mapping[str, int]
    stamps: Stamps | None
    copies: dict[str, str]


def packed(value: object) -> str:
    """It is ASCII, so any database holds it as it is."""
    return json.dumps(value, separators=(",", ":"))


def read_sync_request(data: object) -> SyncRequest:
    """Raises `RecordError` or `Refusal`."""
    fields = Fields(data, "the sync")
    fields.check_format(SYNC_FORMAT)
    games = fields.inner("games")
    stamps = read_stamps(games) if "kept" in games else None
    copies = games.inner("copies").inners() if "copies" in games else []
    if max(len(copies), len(stamps.kept) if stamps else 0) > limits.GAMES_IN_PROGRESS:
        raise Refusal("too_large", f"an account keeps {limits.GAMES_IN_PROGRESS} games in progress")
    return SyncRequest(
        fields.number("since"),
        fields.value("keeps_unknown") is True,
        _read_profile(fields) if "profile" in fields else None,
        stamps.seen if stamps else read_seen(games),
        stamps,
        {_name(stamp): _read_copy(copy) for stamp, copy in copies},
    )


def check_record(record: Fields) -> None:
    """What can be seen of a record without reading its boards and actions."""
    record.check_format(RECORD_FORMAT.newest)
    _check_length(record.items("actions"))
    if record.value("stage") not in (None, *STAGE_IDS):
        raise Refusal("bad_input", "the record is of a stage that this server does not have")


def _check_length(actions: object) -> None:
    if isinstance(actions, list) and len(actions) > limits.ACTIONS_A_RECORD:
        raise Refusal("too_large", f"a record has {limits.ACTIONS_A_RECORD:,} actions at most")


def _name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise Refusal("bad_input", "a stamp or a slot is 1 to 100 visible ASCII characters")
    return name


def _read_copy(copy: Fields) -> str:
    """It may be of a later version. Only the account's devices get it, and they replay it."""
    _check_length(copy.inner("record").value("actions"))
    text = packed({"slot": _name(copy.text("slot")), "record": copy.value("record")})
    if len(text) > limits.GAME_BYTES:
        raise Refusal("too_large", f"a game in progress is {limits.GAME_BYTES >> 10} KiB at most")
    return text


def _read_profile(parcel: Fields) -> SentProfile:
    fields = parcel.inner("profile")
    sections = (value for _, value in fields.entries() if isinstance(value, dict | list))
    if sum(map(len, sections)) > limits.PARTS_A_SYNC:
        raise Refusal("too_large", f"a sync has {limits.PARTS_A_SYNC:,} parts at most")
    known = read_profile(parcel.value("profile"))
    unknown = unknown_in(parcel.value("profile"))
    names = parts_of(write_with_unknown(known, unknown))
    if any(len(name) > limits.PART_NAME_LETTERS for part in names for name in part):
        raise Refusal(
            "too_large", f"a name in a profile has {limits.PART_NAME_LETTERS} characters at most"
        )
    paths = set(map(packed, parcel.items("carried"))) if "carried" in parcel else set()
    carried = {path: unknown.pop(path) for path in list(unknown) if packed(path) in paths}
    return SentProfile(known, unknown, carried, list(map(packed, names)))
