"""What a device may do with its own account."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictBool
from sqlalchemy import Connection

from four_rivers.server import limits
from four_rivers.server.api.context import Context, Id
from four_rivers.server.names import clean_name, is_random
from four_rivers.server.store import accounts, household, joins

routes = APIRouter()


class Device(BaseModel):
    """A device that is signed in to the account."""

    id: str
    name: str
    seen_at: Annotated[int, Field(description="Unix time, to within an hour.")]


class Account(BaseModel):
    """An account, as its own devices see it."""

    name: str
    named: Annotated[
        bool, Field(description="False while the name is the random one it was given.")
    ]
    listed: Annotated[bool, Field(description="Whether the rankings show the name.")]
    devices: list[Device]
    recovery_key_id: Annotated[
        str | None, Field(description="It changes when the recovery key does. Null with no key.")
    ]


class AccountChanges(BaseModel):
    """The fields to change. Those left out stay as they are."""

    name: Annotated[str | None, Field(max_length=200)] = None
    listed: StrictBool | None = None


class Invitation(BaseModel):
    """A join code, and how many seconds it lasts."""

    code: str
    seconds: int
    address: Annotated[str | None, Field(description="The page's address under `play --lan`.")]


class Recovery(BaseModel):
    """A new recovery key. It is shown only this once."""

    recovery_key: str


def _account_view(connection: Connection, account: str) -> Account:
    details = accounts.details_of(connection, account)
    devices = [Device(**device._asdict()) for device in accounts.devices_of(connection, account)]
    return Account(**details._asdict(), named=not is_random(details.name), devices=devices)


@routes.get("/account")
def show_account(context: Context) -> Account:
    session = context.session()
    with context.database.reading() as connection:
        return _account_view(connection, session.account)


@routes.patch("/account")
def change_account(context: Context, changes: AccountChanges) -> Account:
    with context.locked() as (connection, session):
        if changes.name is not None:
            changes.name = clean_name(changes.name)
        accounts.change(connection, session.account, **changes.model_dump(exclude_none=True))
        return _account_view(connection, session.account)


@routes.delete("/account", status_code=204)
def delete_account(context: Context) -> None:
    """Delete the account with its devices, profile, games and ranking entries."""
    with context.locked() as (connection, session):
        accounts.erase(connection, session.account)
        if context.config.home:
            household.leave_tombstone(connection, session.account)


@routes.delete("/account/devices/{device}", status_code=204)
def remove_device(context: Context, device: Id) -> None:
    with context.locked() as (connection, session):
        accounts.remove_device(connection, session.account, device)


@routes.post("/account/codes")
def invite(context: Context) -> Invitation:
    """Make a code that lets one more device in."""
    with context.locked() as (connection, session):
        code = joins.invite(connection, session.account, session.device, context.now)
    return Invitation(code=code, seconds=limits.CODE_SECONDS, address=context.config.lan)


@routes.post("/account/recovery-key")
def renew_recovery_key(context: Context) -> Recovery:
    """Make a new recovery key. The old one stops working."""
    with context.locked() as (connection, session):
        return Recovery(recovery_key=accounts.renew_recovery_key(connection, session.account))
