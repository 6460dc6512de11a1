"""What the engine refuses. Malformed and illegal are different errors."""

from collections.abc import Iterator
from contextlib import contextmanager


class BoardError(ValueError):
    """Text that is no table, or a table on which no deal can be made."""


class IllegalMove(ValueError):
    """A match or a tool that the rules do not allow here."""


class RecordError(ValueError):
    """A game record that cannot be read."""


class NewerFormat(RecordError):
    """Data that a later version wrote. It is not damaged, and must be left as it is."""


@contextmanager
def naming(game: str) -> Iterator[None]:
    """A save or a file holds many records, so its refusal says which."""
    try:
        yield
    except NewerFormat:
        raise
    except (IllegalMove, RecordError) as error:
        raise RecordError(f"{game}, {error}") from None
