"""Tokens, join codes and recovery keys. Only their hashes are stored."""

import hashlib
import json
import secrets
import unicodedata

# Crockford's base 32, which leaves out the letters that are mistaken for digits.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISTAKEN = str.maketrans("OIL", "011")
_GROUP = 4
JOIN_CODE_LETTERS = 8
RECOVERY_KEY_LETTERS = 24


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_join_code() -> str:
    return _to_type(JOIN_CODE_LETTERS)


def new_recovery_key() -> str:
    return _to_type(RECOVERY_KEY_LETTERS)


def _to_type(letters: int) -> str:
    groups = letters // _GROUP
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(_GROUP)) for _ in range(groups))


def hashed(secret: str) -> str:
    """They are random, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def derived(purpose: str, *secret_parts: str) -> str:
    """The same parts always give the same value, which tells nothing of another purpose's."""
    return hashed(json.dumps([purpose, *secret_parts]))


def plain(code: str) -> str:
    """What was typed in any case and width of letter, with any spaces and dashes."""
    letters = filter(str.isalnum, unicodedata.normalize("NFKC", code).upper())
    return "".join(letters).translate(_MISTAKEN)


def hashed_as_typed(code: str) -> str:
    return hashed(plain(code))
