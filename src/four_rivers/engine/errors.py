"""What the engine refuses. Malformed and illegal are different errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

# What can be wrong with a file or a save, as the page's catalogue names it.
FileFault = Literal[
    "damaged",
    "newer",
    "too_large",
    "too_deep",
    "too_many_values",
    "long_number",
    "not_json",
    "not_an_object",
    "bad_field",
    "no_profile",
    "one_game",
    "bad_game",
    "bad_best",
]


class BoardError(ValueError):
    """Text that is no table, or a table on which no deal can be made."""


class LineError(BoardError):
    """A fault on one line of board text or of a stage file."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line, self._cause = line, cause

    def __reduce__(self) -> tuple[type, tuple[int, str]]:
        """A process pool pickles an error, and by default would call this class with its text."""
        return type(self), (self.line, self._cause)


class IllegalMove(ValueError):
    """A match or a tool that the rules do not allow here."""


class RecordError(ValueError):
    """Stored data that cannot be read.

    The English text is for the command line and for programs. The page is given `code` and
    `values`, and words them itself.
    """

    def __init__(self, text: str, code: FileFault = "damaged", **values: str | int) -> None:
        super().__init__(text)
        self.code, self.values = code, values


class NewerFormat(RecordError):
    """Data that a later version wrote. It is not damaged, and must be left as it is."""

    def __init__(self, text: str) -> None:
        super().__init__(text, "newer")


@contextmanager
def naming(game: str, code: FileFault, **values: str | int) -> Iterator[None]:
    """Add to an error which game it is about, since a file holds many."""
    try:
        yield
    except NewerFormat:
        raise
    except (IllegalMove, RecordError) as error:
        raise RecordError(f"{game}, {error}", code, **values) from None
