"""A sync's body, checked against the size limits and prepared for the merge."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic_core import to_json

from four_rivers.engine.formats.record import Json
from four_rivers.player.parts import parts_of
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import read_profile
from four_rivers.player.stamps import Stamps
from four_rivers.player.unknown import Unknown, unknown_in, write_with_unknown
from four_rivers.server import limits
from four_rivers.server.json_text import compact_json
from four_rivers.server.refusal import Refusal
from four_rivers.server.sync.models import GameCopy, SyncBody


class SentProfile(NamedTuple):
    """The profile in a sync, split by who understands each field.

    This server cannot read the fields in `unknown` or `carried`. The sender wrote those in
    `unknown` itself, and only passes on those in `carried`.
    """

    known: Profile
    unknown: Unknown
    carried: Unknown
    part_names: list[str]


class SyncRequest(NamedTuple):
    """A sync, ready to merge. With no `stamps` it changes no game. `copies` are JSON, by stamp."""

    since: int
    keeps_unknown: bool
    profile: SentProfile | None
    seen: Mapping[str, int]
    stamps: Stamps | None
    copies: dict[str, str]


def read_sync_request(body: SyncBody) -> SyncRequest:
    """Raises `RecordError` for a malformed profile, and `Refusal` past a limit."""
    games = body.games
    stamps = None if games.kept is None else Stamps(games.seen, frozenset(games.kept))
    copies = games.copies or {}
    if max(len(copies), len(stamps.kept) if stamps else 0) > limits.GAMES_IN_PROGRESS:
        raise too_many_games()
    return SyncRequest(
        body.since,
        bool(body.keeps_unknown),
        None if body.profile is None else _read_profile(body.profile, body.carried or []),
        games.seen,
        stamps,
        {stamp: _copy_text(copy) for stamp, copy in copies.items()},
    )


def too_many_games() -> Refusal:
    most = limits.GAMES_IN_PROGRESS
    return Refusal("too_many_games", f"an account keeps {most} games in progress", {"most": most})


def check_action_count(actions: object) -> None:
    most = limits.ACTIONS_A_RECORD
    if isinstance(actions, list) and len(actions) > most:
        raise Refusal("too_many_actions", f"a record has {most:,} actions at most", {"most": most})


def _copy_text(copy: GameCopy) -> str:
    """The record is not replayed: it may be of a later version, and only its owner gets it back."""
    check_action_count(copy.record.get("actions"))
    written = {"slot": copy.slot, "record": copy.record}
    try:
        # Several times as fast as `json`, and a copy is most of a sync.
        text = to_json(written, ensure_ascii=True).decode()
    except ValueError:
        # It refuses lone surrogates.
        text = compact_json(written)
    if len(text) > limits.GAME_BYTES:
        most = limits.GAME_BYTES >> 10
        cause = f"a game in progress is {most} KiB at most"
        raise Refusal("game_too_large", cause, {"kibibytes": most})
    return text


def _read_profile(written: Json, carried_paths: list[list[str]]) -> SentProfile:
    sections = (value for value in written.values() if isinstance(value, dict | list))
    if sum(map(len, sections)) > (most := limits.PARTS_A_SYNC):
        raise Refusal("too_many_parts", f"a sync has {most:,} parts at most", {"most": most})
    known, unknown = read_profile(written), unknown_in(written)
    names = parts_of(write_with_unknown(known, unknown))
    most = limits.PART_NAME_LETTERS
    if any(len(name) > most for part in names for name in part):
        cause = f"a name in a profile has {most} characters at most"
        raise Refusal("part_name_too_long", cause, {"most": most})
    paths = set(map(compact_json, carried_paths))
    carried = {path: unknown.pop(path) for path in list(unknown) if compact_json(path) in paths}
    return SentProfile(known, unknown, carried, list(map(compact_json, names)))
