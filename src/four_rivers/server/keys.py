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
    return _random_code(JOIN_CODE_LETTERS)


def new_recovery_key() -> str:
    return _random_code(RECOVERY_KEY_LETTERS)


def _random_code(letters: int) -> str:
    groups = letters // _GROUP
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(_GROUP)) for _ in range(groups))


def hashed(secret: str) -> str:
    """SHA-256. The secrets are long and random, so a slow password hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def derived(purpose: str, *secret_parts: str) -> str:
    """Key derivation: a repeatable secret that reveals nothing of those for other purposes."""
    return hashed(json.dumps([purpose, *secret_parts]))


def plain(code: str) -> str:
    """A typed code in canonical form: upper case and half width, with no spaces or dashes."""
    letters = filter(str.isalnum, unicodedata.normalize("NFKC", code).upper())
    return "".join(letters).translate(_MISTAKEN)


def hashed_as_typed(code: str) -> str:
    return hashed(plain(code))
