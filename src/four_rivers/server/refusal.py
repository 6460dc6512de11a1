"""Refusals: the errors that the server answers with, and their codes."""

from collections.abc import Mapping
from typing import Literal

Reason = Literal[
    "signed_out",
    "forbidden",
    "wrong_code",
    "not_found",
    "newer",
    "too_large",
    "bad_input",
    "too_many",
    "busy",
]
# The page has a message for each code. A name in braces is a key of the refusal's `values`.
RefusalCode = Literal[
    "signed_out",
    "join_code_needed",  # Under `play`, another machine cannot make an account.
    "foreign_host",  # Under `play`, the address is not 127.0.0.1 or localhost.
    "foreign_origin",  # Under `play`, the caller is another site's page.
    "wrong_join_code",  # Mistyped, used or expired. {minutes} that a code lasts.
    "wrong_recovery_key",  # Mistyped or replaced.
    "wrong_code_length",  # {length} typed; the lengths of a {join_code} and a {recovery_key}.
    "no_such_device",
    "player_deleted",  # Under `play`, from another browser.
    "no_such_entry",  # Its player may have bettered it.
    "no_such_ranking",
    "no_such_route",
    "newer_format",  # The data is from a later version than the server.
    "request_too_large",  # At most {mebibytes}.
    "request_too_complex",  # Its JSON is nested too deeply, or holds too many values.
    "profile_too_large",  # At most {mebibytes}.
    "game_too_large",  # At most {kibibytes}.
    "too_many_games",  # At {most} so many games in progress.
    "too_many_actions",  # At {most} so many in a record.
    "too_many_parts",  # At {most} so many parts of a profile in a sync.
    "part_name_too_long",  # At {most} so many characters in a name inside a profile.
    "name_length",  # An account's or a device's name has 1 to {most} visible characters.
    "name_control_character",  # The {character}, such as U+202E.
    "unstorable_character",  # The database's encoding lacks a character of the name.
    "text_too_long",  # The {field}, such as name or code, has at {most} so many characters.
    "broken_character",  # The {field} holds a lone surrogate.
    "bad_link",  # The id in the path is malformed.
    "invalid_body",  # The body is missing, or is no JSON object.
    "invalid_field",  # The {field} is missing, or has the wrong type or range.
    "invalid_data",  # A profile or a record is malformed, illegal or not ranked.
    "unknown_stage",  # The record is of a stage that the server lacks.
    "too_many_requests",  # From this address. Wait {seconds}, or {minutes} rounded up.
    "too_many_accounts",  # From this address. Wait {seconds}, or {minutes} rounded up.
    "too_many_wrong_codes",  # From this address. Wait {seconds}, or {minutes} rounded up.
    "replay_queue_full",  # Too many records are waiting to be checked.
    "replay_interrupted",  # The process that checks records died.
    "database_damaged",
    "database_unwritable",
    "database_not_answering",
]
REASONS: dict[RefusalCode, Reason] = {
    "signed_out": "signed_out",
    "join_code_needed": "forbidden",
    "foreign_host": "forbidden",
    "foreign_origin": "forbidden",
    "wrong_join_code": "wrong_code",
    "wrong_recovery_key": "wrong_code",
    "wrong_code_length": "wrong_code",
    "no_such_device": "not_found",
    "player_deleted": "not_found",
    "no_such_entry": "not_found",
    "no_such_ranking": "not_found",
    "no_such_route": "not_found",
    "newer_format": "newer",
    "request_too_large": "too_large",
    "request_too_complex": "too_large",
    "profile_too_large": "too_large",
    "game_too_large": "too_large",
    "too_many_games": "too_large",
    "too_many_actions": "too_large",
    "too_many_parts": "too_large",
    "part_name_too_long": "too_large",
    "name_length": "bad_input",
    "name_control_character": "bad_input",
    "unstorable_character": "bad_input",
    "text_too_long": "bad_input",
    "broken_character": "bad_input",
    "bad_link": "bad_input",
    "invalid_body": "bad_input",
    "invalid_field": "bad_input",
    "invalid_data": "bad_input",
    "unknown_stage": "bad_input",
    "too_many_requests": "too_many",
    "too_many_accounts": "too_many",
    "too_many_wrong_codes": "too_many",
    "replay_queue_full": "too_many",
    "replay_interrupted": "busy",
    "database_damaged": "busy",
    "database_unwritable": "busy",
    "database_not_answering": "busy",
}
STATUSES: dict[Reason, int] = {
    "signed_out": 401,
    "forbidden": 403,
    "wrong_code": 404,
    "not_found": 404,
    "newer": 409,
    "too_large": 413,
    "bad_input": 422,
    "too_many": 429,
    "busy": 503,
}


class Refusal(Exception):
    """A request that the server turns down. `cause` is English, and never repeats a secret."""

    def __init__(
        self,
        code: RefusalCode,
        cause: str,
        values: Mapping[str, int | str] | None = None,
        wait_seconds: int = 0,
    ) -> None:
        # Pickle rebuilds an exception from these, when it comes from the replay process.
        super().__init__(code, cause, values, wait_seconds)
        self.code, self.reason, self.cause = code, REASONS[code], cause
        self.values, self.wait_seconds = dict(values or {}), wait_seconds
