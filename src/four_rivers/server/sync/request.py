"""What a device sends in a sync, read and held to the limits."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from four_rivers.engine.formats.fields import Fields
from four_rivers.engine.formats.versions import SYNC_FORMAT
from four_rivers.player.parts import parts_of
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import read_profile
from four_rivers.player.stamps import Stamps, read_seen, read_stamps
from four_rivers.player.unknown import Unknown, unknown_in, write_with_unknown
from four_rivers.server import limits
from four_rivers.server.json_text import compact_json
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


def read_sync_request(data: object) -> SyncRequest:
    """Raises `RecordError` or `Refusal`."""
    fields = Fields(data, "the sync")
    fields.check_format(SYNC_FORMAT)
    games = fields.inner("games")
    stamps = read_stamps(games) if "kept" in games else None
    copies = games.inner("copies").inners() if "copies" in games else []
    if max(len(copies), len(stamps.kept) if stamps else 0) > limits.GAMES_IN_PROGRESS:
        raise too_many_games()
    return SyncRequest(
        fields.number("since"),
        fields.value("keeps_unknown") is True,
        _read_profile(fields) if "profile" in fields else None,
        stamps.seen if stamps else read_seen(games),
        stamps,
        {_name(stamp): _read_copy(copy) for stamp, copy in copies},
    )


def too_many_games() -> Refusal:
    most = limits.GAMES_IN_PROGRESS
    return Refusal("too_many_games", f"an account keeps {most} games in progress", {"most": most})


def check_action_count(actions: object) -> None:
    if isinstance(actions, list) and len(actions) > limits.ACTIONS_A_RECORD:
        most = limits.ACTIONS_A_RECORD
        raise Refusal("too_many_actions", f"a record has {most:,} actions at most", {"most": most})


def _name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise Refusal("invalid_data", "a stamp or a slot is 1 to 100 visible ASCII characters")
    return name


def _read_copy(copy: Fields) -> str:
    """It may be of a later version. Only the account's devices get it, and they replay it."""
    check_action_count(copy.inner("record").value("actions"))
    text = compact_json({"slot": _name(copy.text("slot")), "record": copy.value("record")})
    if len(text) > limits.GAME_BYTES:
        most = limits.GAME_BYTES >> 10
        raise Refusal(
            "game_too_large", f"a game in progress is {most} KiB at most", {"kibibytes": most}
        )
    return text


def _read_profile(parcel: Fields) -> SentProfile:
    fields = parcel.inner("profile")
    sections = (value for _, value in fields.entries() if isinstance(value, dict | list))
    if sum(map(len, sections)) > limits.PARTS_A_SYNC:
        most = limits.PARTS_A_SYNC
        raise Refusal("too_many_parts", f"a sync has {most:,} parts at most", {"most": most})
    known = read_profile(parcel.value("profile"))
    unknown = unknown_in(parcel.value("profile"))
    names = parts_of(write_with_unknown(known, unknown))
    if any(len(name) > limits.PART_NAME_LETTERS for part in names for name in part):
        most = limits.PART_NAME_LETTERS
        raise Refusal(
            "part_name_too_long",
            f"a name in a profile has {most} characters at most",
            {"most": most},
        )
    paths = set(map(compact_json, parcel.items("carried"))) if "carried" in parcel else set()
    carried = {path: unknown.pop(path) for path in list(unknown) if compact_json(path) in paths}
    return SentProfile(known, unknown, carried, list(map(compact_json, names)))
