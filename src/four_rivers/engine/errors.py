"""What the engine refuses. Malformed and illegal are different errors."""


class BoardError(ValueError):
    """Text that is no table, or a table on which no deal can be made."""


class IllegalMove(ValueError):
    """A match or a tool that the rules do not allow here."""


class RecordError(ValueError):
    """A game record that cannot be read."""


class NewerFormat(RecordError):
    """Data that a later version wrote. It is not damaged, and must be left as it is."""
