"""What a device may do with its own account."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictBool
from sqlalchemy import Connection

from four_rivers.server import limits
from four_rivers.server.api.call import Id, ThisCall
from four_rivers.server.names import tidied
from four_rivers.server.store import accounts, joins

routes = APIRouter()


class Device(BaseModel):
    id: str
    name: str
    seen_at: Annotated[int, Field(description="Unix time, to within an hour.")]


class Account(BaseModel):
    name: str
    listed: Annotated[bool, Field(description="Whether the rankings show the name.")]
    devices: list[Device]
    recovery_key_id: Annotated[
        str | None, Field(description="It changes when the recovery key does. Null with no key.")
    ]


class Changes(BaseModel):
    name: Annotated[str | None, Field(max_length=200)] = None
    listed: StrictBool | None = None


class Invitation(BaseModel):
    code: str
    seconds: int
    address: Annotated[str | None, Field(description="The page's address under `play --lan`.")]


class Recovery(BaseModel):
    recovery_key: str


def _described(connection: Connection, account: str) -> Account:
    details = accounts.details_of(connection, account)
    devices = [Device(**device._asdict()) for device in accounts.devices_of(connection, account)]
    return Account(**details._asdict(), devices=devices)


@routes.get("/account")
def show_account(call: ThisCall) -> Account:
    holder = call.holder()
    with call.database.reading() as connection:
        return _described(connection, holder.account)


@routes.patch("/account")
def change_account(call: ThisCall, changes: Changes) -> Account:
    with call.changing() as (connection, holder):
        if changes.name is not None:
            changes.name = tidied(changes.name)
        accounts.change(connection, holder.account, **changes.model_dump(exclude_none=True))
        return _described(connection, holder.account)


@routes.delete("/account", status_code=204)
def delete_account(call: ThisCall) -> None:
    """Delete the account with its devices, journey and ranking entries."""
    with call.changing() as (connection, holder):
        accounts.erase(connection, holder.account)


@routes.delete("/account/devices/{device}", status_code=204)
def remove_device(call: ThisCall, device: Id) -> None:
    with call.changing() as (connection, holder):
        accounts.remove_device(connection, holder.account, device)


@routes.post("/account/codes")
def invite(call: ThisCall) -> Invitation:
    """Make a code that lets one more device in."""
    with call.changing() as (connection, holder):
        code = joins.invite(connection, holder.account, holder.device, call.now)
    return Invitation(code=code, seconds=limits.CODE_SECONDS, address=call.hosting.lan)


@routes.post("/account/recovery-key")
def renew_recovery_key(call: ThisCall) -> Recovery:
    """Make a new recovery key. The old one stops working."""
    with call.changing() as (connection, holder):
        return Recovery(recovery_key=accounts.renew_recovery_key(connection, holder.account))
