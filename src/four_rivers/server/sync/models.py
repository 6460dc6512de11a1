"""The shapes of a sync's body and its answer. Profiles and records stay opaque objects."""

from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    SkipValidation,
    model_validator,
)
from pydantic_core import PydanticCustomError

from four_rivers.engine.formats.fields import LARGEST_NUMBER
from four_rivers.engine.formats.record import Json
from four_rivers.engine.formats.versions import SYNC_FORMAT
from four_rivers.player.ledgers import HIGHEST_NUMBER, origin_of
from four_rivers.player.stamps import Stamps
from four_rivers.server.refusal import Refusal


def _float_as_int(value: object) -> object:
    """JSON has one kind of number, so 3.0 is 3. Lax mode would also take "3" and true."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _refuse_newer(found: int) -> int:
    """A `Refusal` is no `ValueError`, so it ends validation and hides the other fields' errors."""
    if found > SYNC_FORMAT:
        cause = f"the sync has format {found}; this version reads up to {SYNC_FORMAT}"
        raise Refusal("newer_format", cause)
    return found


_WHOLE = BeforeValidator(_float_as_int)
Format = Annotated[int, Field(strict=True, ge=1, le=LARGEST_NUMBER), _WHOLE]
Revision = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER), _WHOLE]
StampNumber = Annotated[int, Field(strict=True, ge=0, le=HIGHEST_NUMBER), _WHOLE]
AsciiName = Annotated[str, Field(pattern="^[!-~]{1,100}$")]
# Without `fail_fast`, a body of a million bad items would cost a million error reports.
VersionVector = Annotated[
    dict[str, StampNumber],
    Field(fail_fast=True, description="The highest stamp number seen from each writer."),
]
KeptStamps = Annotated[
    list[str], Field(fail_fast=True, description="The stamps of all games in progress.")
]


class GameCopy(BaseModel):
    """One state of a game in progress."""

    slot: AsciiName
    record: Annotated[Json, Field(description="A game record, perhaps of a later version.")]


class SentGames(BaseModel):
    """A device's games in progress. Without `kept`, the sync changes no game."""

    seen: VersionVector
    kept: KeptStamps | None = None
    copies: Annotated[dict[AsciiName, GameCopy], Field(fail_fast=True)] | None = Field(
        None, description="The games that the server lacks, by stamp."
    )

    @model_validator(mode="after")
    def _check_kept_are_seen(self) -> Self:
        stamps = Stamps(self.seen)
        if not all(origin_of(stamp)[0] and stamps.has_seen(stamp) for stamp in self.kept or ()):
            raise PydanticCustomError("unseen_stamp", "a kept stamp has not been seen")
        return self


class SyncBody(BaseModel):
    """What a device has and the server may lack. Unknown fields are ignored."""

    format: Annotated[Format, AfterValidator(_refuse_newer)] = Field(
        description=f"{SYNC_FORMAT}. A higher one is refused as `newer`, whatever else is sent."
    )
    since: Revision = Field(description="The `revision` of the last answer, or 0.")
    keeps_unknown: Annotated[bool | None, BeforeValidator(lambda value: value is True)] = Field(
        None, description="Whether the device keeps the games that it cannot read."
    )
    profile: Json | None = Field(None, description="The parts that the server lacks.")
    # An item of another shape matches no path, and has always been ignored.
    carried: list[SkipValidation[list[str]]] | None = Field(
        None, description="The paths of fields in `profile` that the device only passes on."
    )
    games: SentGames

    @model_validator(mode="before")
    @classmethod
    def _ignore_carried_without_profile(cls, data: object) -> object:
        if isinstance(data, dict) and data.get("profile") is None:
            return data | {"carried": None}
        return data


class AccountGames(BaseModel):
    """The account's games in progress, after the merge."""

    seen: VersionVector
    kept: KeptStamps
    # A later version may have stored these, so they are passed on as they are.
    copies: SkipValidation[dict[str, GameCopy]] = Field(
        description="The games that the device has not seen, by stamp."
    )


class SyncAnswer(BaseModel):
    """What the server has and the device may lack."""

    format: int
    since: int = Field(description="The body's `since`, or 0 if this answer holds everything.")
    revision: int = Field(description="The `since` of the next sync.")
    profile: Json = Field(description="The parts that have changed.")
    entries: dict[str, int] = Field(description="The merit of each entry that has changed.")
    games: AccountGames
