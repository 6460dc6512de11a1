"""Versions of what is stored, and the steps that bring an older one up to date."""

from collections.abc import Callable
from typing import NamedTuple

from four_rivers.engine.formats.fields import Fields

Upgrade = Callable[[dict[str, object]], dict[str, object]]

# The format of a sync's request and answer. They are not stored, so it has no migrations.
SYNC_FORMAT = 1


class Format(NamedTuple):
    """A stored format and its migrations, of which the first takes format 1 to 2.

    A migration is never changed once it is released.
    """

    what: str
    upgrades: tuple[Upgrade, ...] = ()

    @property
    def newest(self) -> int:
        return 1 + len(self.upgrades)

    def fields(self, data: object) -> Fields:
        """The data in the newest format. Raises `NewerFormat` for one past that."""
        fields = Fields(data, self.what)
        for upgrade in self.upgrades[fields.check_format(self.newest) - 1 :]:
            fields = Fields(upgrade(dict(fields.entries())), self.what)
        return fields
