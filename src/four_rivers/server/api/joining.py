"""The ways in which a device comes by a token."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from four_rivers.server import limits
from four_rivers.server.api.call import Call, ThisCall
from four_rivers.server.guard import caller_of, from_this_machine
from four_rivers.server.names import tidied
from four_rivers.server.refusal import Refusal
from four_rivers.server.store import accounts, allowances

routes = APIRouter()


class Newcomer(BaseModel):
    device_name: Annotated[str, Field(max_length=200)] = "A device"


class Code(BaseModel):
    code: Annotated[str, Field(max_length=200, description="A join code or a recovery key.")]


class Joining(Newcomer, Code):
    pass


class Welcome(BaseModel):
    account: str
    device: str
    token: str
    recovery_key: str | None = None


class Host(BaseModel):
    """The account that a code opens."""

    account: str
    name: str


def _welcome(connection: Connection, account: str, device_name: str, now: int) -> Welcome:
    device, token = accounts.add_device(connection, account, device_name, now)
    return Welcome(account=account, device=device, token=token)


@routes.post("/accounts")
def open_account(call: ThisCall, newcomer: Newcomer) -> Welcome:
    """Make an account. Under `play` this joins the automatic one, from its own machine only."""
    name = tidied(newcomer.device_name)
    if call.hosting.home and not from_this_machine(call.request):
        raise Refusal("forbidden", "another device joins this game with a code")
    with call.database.writing() as connection:
        if call.hosting.home:
            return _welcome(connection, accounts.home(connection), name, call.now)
        allowances.spend(connection, limits.NEW_ACCOUNTS, caller_of(call.request), call.now)
        welcome = _welcome(connection, accounts.create(connection), name, call.now)
        welcome.recovery_key = accounts.renew_recovery_key(connection, welcome.account)
        return welcome


@contextmanager
def _guessing(call: Call, code: str, use: bool) -> Iterator[tuple[Connection, str]]:
    caller = caller_of(call.request)
    # It is counted first, in a transaction of its own, so that a refusal does not undo the count.
    with call.database.writing() as connection:
        allowances.spend(connection, limits.WRONG_GUESSES, caller, call.now)
    with call.database.writing() as connection:
        account = accounts.opened_by(connection, code, call.now, use)
        if account is None:
            raise Refusal("wrong_code", "that code is wrong, used or more than ten minutes old")
        allowances.give_back(connection, limits.WRONG_GUESSES, caller)
        yield connection, account


@routes.post("/join/preview")
def preview(call: ThisCall, asked: Code) -> Host:
    """Name the account that a code opens, without using the code."""
    with _guessing(call, asked.code, use=False) as (connection, account):
        return Host(account=account, name=accounts.name_of(connection, account)[0])


@routes.post("/join")
def join(call: ThisCall, joining: Joining) -> Welcome:
    """Add this device to the account that a code opens."""
    name = tidied(joining.device_name)
    with _guessing(call, joining.code, use=True) as (connection, account):
        return _welcome(connection, account, name, call.now)
