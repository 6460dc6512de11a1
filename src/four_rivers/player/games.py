"""Merging the games in progress, and the best records that are kept beside the profile."""

import json
from collections.abc import Iterable, Mapping

from four_rivers.engine.record import Record, write_record
from four_rivers.player.profile import Profile


def _text(record: Record) -> str:
    return json.dumps(write_record(record), sort_keys=True)


def _extends(longer: Record, shorter: Record) -> bool:
    """Between copies with the same actions, the one that was thought about for longer."""
    same_start = (longer.id, longer.board) == (shorter.id, shorter.board)
    if not same_start or longer.actions[: len(shorter.actions)] != shorter.actions:
        return False
    if len(longer.actions) > len(shorter.actions):
        return True
    return (longer.elapsed_ms, _text(longer)) > (shorter.elapsed_ms, _text(shorter))


def merged_games(copies: Iterable[Record], profile: Profile) -> list[Record]:
    """Every unfinished game that no other copy extends. `profile` is the merged one."""
    games = {_text(copy): copy for copy in copies if not profile.finished(copy.id or "")}
    return [
        game
        for _, game in sorted(games.items())
        if not any(_extends(other, game) for other in games.values())
    ]


def merged_bests(kept: Iterable[Mapping[str, Record]], profile: Profile) -> dict[str, Record]:
    """For each ranking, the record of the game that heads it in the merged profile."""
    return {
        ranking: record
        for ranking, record in sorted(
            (item for records in kept for item in records.items()),
            key=lambda item: (item[0], _text(item[1])),
        )
        if profile.heads(ranking, record)
    }
