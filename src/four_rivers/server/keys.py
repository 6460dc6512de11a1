"""Tokens, join codes and recovery keys. Only their hashes are stored."""

import hashlib
import secrets
import unicodedata

# Crockford's base 32, which leaves out the letters that are mistaken for digits.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISTAKEN = str.maketrans("OIL", "011")
_GROUP = 4


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_join_code() -> str:
    return _to_type(groups=2)


def new_recovery_key() -> str:
    return _to_type(groups=6)


def _to_type(groups: int) -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(_GROUP)) for _ in range(groups))


def hashed(secret: str) -> str:
    """They are random, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def hashed_as_typed(code: str) -> str:
    """In any case and width of letter, with any spaces and dashes."""
    letters = filter(str.isalnum, unicodedata.normalize("NFKC", code).upper())
    return hashed("".join(letters).translate(_MISTAKEN))
