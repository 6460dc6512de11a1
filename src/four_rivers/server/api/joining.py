"""Making and joining accounts: the routes that give a device its token."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from four_rivers.server import keys, limits
from four_rivers.server.addresses import client_address, from_this_machine
from four_rivers.server.api.context import Context, RequestContext
from four_rivers.server.names import clean_name, is_random
from four_rivers.server.refusal import Refusal
from four_rivers.server.store import accounts, household, rate_limits
from four_rivers.server.store.joins import Join

routes = APIRouter()
_ATTEMPT = (
    "A random secret of the device. With the same one, a join whose reply was lost can be repeated."
)


class NewDevice(BaseModel):
    """A device that asks for an account."""

    device_name: Annotated[str, Field(max_length=200)] = "A device"


class CodeBody(BaseModel):
    """A join code or a recovery key, as it was typed."""

    code: Annotated[str, Field(max_length=200, description="A join code or a recovery key.")]
    attempt: Annotated[str | None, Field(min_length=16, max_length=100, description=_ATTEMPT)] = (
        None
    )


class JoinBody(NewDevice, CodeBody):
    """A code, and the device that joins with it."""


class DeviceLogin(BaseModel):
    """A device's ids and bearer token. Only a new account comes with a recovery key."""

    account: str
    device: str
    token: str
    recovery_key: str | None = None


class AccountPreview(BaseModel):
    """The account that a code opens."""

    account: str
    name: str


class Player(BaseModel):
    """One of the players of `play`."""

    id: str
    name: Annotated[str | None, Field(description="Null for a lone player who has chosen none.")]


class PlayerDevice(NewDevice):
    """A device that joins a player of `play`."""

    name: Annotated[
        str | None, Field(max_length=200, description="For a player who has no name yet.")
    ] = None


def _check_own_machine(context: RequestContext) -> None:
    """Only `play`, and only on its own machine, lets a device in without a secret."""
    if not context.config.home:
        raise Refusal("no_such_route", "only `four-rivers play` has a list of players")
    if not from_this_machine(context.request):
        raise Refusal("join_code_needed", "another device joins this game with a code")


def _add_device(connection: Connection, account: str, device_name: str, now: int) -> DeviceLogin:
    credentials = accounts.new_credentials()
    accounts.add_device(connection, account, credentials, device_name, now)
    return DeviceLogin(account=account, **credentials._asdict())


@routes.post("/accounts")
def open_account(context: Context, body: NewDevice) -> DeviceLogin:
    """Make an account. Under `play` this joins the first player, from its own machine only."""
    name = clean_name(body.device_name)
    if context.config.home:
        _check_own_machine(context)
    with context.database.writing() as connection:
        if context.config.home:
            first = household.prepare(connection, household.FIRST)
            return _add_device(connection, first, name, context.now)
        rate_limits.count_hit(
            connection, context.config.new_accounts, client_address(context.request), context.now
        )
        login = _add_device(connection, accounts.create(connection), name, context.now)
        login.recovery_key = accounts.renew_recovery_key(connection, login.account)
        return login


@routes.get("/players")
def list_players(context: Context) -> list[Player]:
    """The players of `play`, from its own machine only."""
    _check_own_machine(context)
    with context.database.reading() as connection:
        names = household.names(connection)
    return [Player(id=key, name=None if is_random(name) else name) for key, name in names.items()]


@routes.post("/players/{player}")
def join_player(
    context: Context,
    player: Annotated[str, Path(pattern=f"^({household.FIRST}|[0-9a-f]{{24}})$")],
    body: PlayerDevice,
) -> DeviceLogin:
    """Join a player of `play`, from its own machine only. A new id makes a new player."""
    _check_own_machine(context)
    device_name = clean_name(body.device_name)
    name = None if body.name is None else clean_name(body.name)
    with context.database.writing() as connection:
        if household.is_deleted(connection, player):
            raise Refusal("player_deleted", "that player has been deleted")
        household.prepare(connection, player, name)
        return _add_device(connection, player, device_name, context.now)


@contextmanager
def _checking_code(
    context: RequestContext, body: CodeBody
) -> Iterator[tuple[Connection, Join, str]]:
    """Yield the account that the code opens, or count a wrong guess and refuse."""
    guesses, caller = context.config.wrong_guesses, client_address(context.request)
    # Counting first locks the address's count, so guesses made at once cannot pass the limit. A
    # right code is given back in the same transaction, so nobody else ever sees it counted.
    with context.database.writing() as connection:
        rate_limits.count_hit(connection, guesses, caller, context.now)
        joining = Join(connection, body.code, body.attempt, context.now)
        if account := joining.account():
            rate_limits.refund(connection, guesses, caller)
            yield connection, joining, account
            return
    raise _wrong_code(body.code)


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
def preview(context: Context, body: CodeBody) -> AccountPreview:
    """Name the account that a code opens, without using the code."""
    with _checking_code(context, body) as (connection, _, account):
        return AccountPreview(account=account, name=accounts.details_of(connection, account).name)


@routes.post("/join")
def join(context: Context, body: JoinBody) -> DeviceLogin:
    """Add this device to the account that a code opens."""
    name = clean_name(body.device_name)
    with _checking_code(context, body) as (_, joining, account):
        return DeviceLogin(account=account, **joining.admit(account, name)._asdict())
