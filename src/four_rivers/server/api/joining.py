"""The ways in which a device comes by a token."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from four_rivers.server import keys, limits
from four_rivers.server.api.call import Call, ThisCall
from four_rivers.server.names import tidied
from four_rivers.server.refusal import Refusal
from four_rivers.server.site.guard import caller_of, from_this_machine
from four_rivers.server.store import accounts, allowances
from four_rivers.server.store.joins import Join

routes = APIRouter()
_ATTEMPT = (
    "A random secret of the device. With the same one, a join whose reply was lost can be repeated."
)


class Newcomer(BaseModel):
    device_name: Annotated[str, Field(max_length=200)] = "A device"


class Code(BaseModel):
    code: Annotated[str, Field(max_length=200, description="A join code or a recovery key.")]
    attempt: Annotated[str | None, Field(min_length=16, max_length=100, description=_ATTEMPT)] = (
        None
    )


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
    credentials = accounts.new_credentials()
    accounts.add_device(connection, account, credentials, device_name, now)
    return Welcome(account=account, **credentials._asdict())


@routes.post("/accounts")
def open_account(call: ThisCall, newcomer: Newcomer) -> Welcome:
    """Make an account. Under `play` this joins the automatic one, from its own machine only."""
    name = tidied(newcomer.device_name)
    if call.hosting.home and not from_this_machine(call.request):
        raise Refusal("join_code_needed", "another device joins this game with a code")
    with call.database.writing() as connection:
        if call.hosting.home:
            return _welcome(connection, accounts.home(connection), name, call.now)
        allowances.spend(connection, call.hosting.new_accounts, caller_of(call.request), call.now)
        welcome = _welcome(connection, accounts.create(connection), name, call.now)
        welcome.recovery_key = accounts.renew_recovery_key(connection, welcome.account)
        return welcome


@contextmanager
def _guessing(call: Call, asked: Code) -> Iterator[tuple[Connection, Join, str]]:
    """Gives the account that the code opens, or counts a wrong guess and refuses."""
    guesses, caller = call.hosting.wrong_guesses, caller_of(call.request)
    # Counting first locks the address's count, so guesses made at once cannot pass the limit. A
    # right code is given back in the same transaction, so nobody else ever sees it counted.
    with call.database.writing() as connection:
        allowances.spend(connection, guesses, caller, call.now)
        joining = Join(connection, asked.code, asked.attempt, call.now)
        if account := joining.account():
            allowances.give_back(connection, guesses, caller)
            yield connection, joining, account
            return
    raise _wrong_code(asked.code)


def _wrong_code(code: str) -> Refusal:
    """The refusal depends on the code's length alone, so it tells a guesser nothing."""
    length = len(keys.plain(code))
    join_code, recovery_key = keys.JOIN_CODE_LETTERS, keys.RECOVERY_KEY_LETTERS
    if length == join_code:
        cause = "that code is wrong, used or more than ten minutes old"
        return Refusal("wrong_join_code", cause, {"minutes": limits.CODE_SECONDS // 60})
    if length == recovery_key:
        cause = "that code is wrong: the recovery key is mistyped, or is no longer in use"
        return Refusal("wrong_recovery_key", cause)
    return Refusal(
        "wrong_code_length",
        f"that code is wrong: a join code has {join_code} letters and digits and a "
        f"recovery key has {recovery_key}, but this has {length}",
        {"length": length, "join_code": join_code, "recovery_key": recovery_key},
    )


@routes.post("/join/preview")
def preview(call: ThisCall, asked: Code) -> Host:
    """Name the account that a code opens, without using the code."""
    with _guessing(call, asked) as (connection, _, account):
        return Host(account=account, name=accounts.details_of(connection, account).name)


@routes.post("/join")
def join(call: ThisCall, asked: Joining) -> Welcome:
    """Add this device to the account that a code opens."""
    name = tidied(asked.device_name)
    with _guessing(call, asked) as (_, joining, account):
        return Welcome(account=account, **joining.admit(account, name)._asdict())
