"""Accounts, their devices, and the codes that let another device in."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from four_rivers.player.games import Stamps, write_stamps
from four_rivers.server import keys, limits
from four_rivers.server.names import made_up_name
from four_rivers.server.parcel import packed
from four_rivers.server.refusal import Refusal
from four_rivers.server.store.schema import accounts, codes, devices

# The automatic account of `play`.
HOME = "home"
_SEEN_EVERY_SECONDS = 3600
_HOLDER = (
    select(accounts.c.id, devices.c.id, devices.c.seen_at)
    .add_columns(accounts.c.revision, accounts.c.stamps, accounts.c.size)
    .join_from(devices, accounts)
    .where(devices.c.token_hash == bindparam("hash"))
)
_LOCKED_HOLDER = _HOLDER.with_for_update(of=accounts)


class Holder(NamedTuple):
    """Who holds a token, and how the account's journey stands."""

    account: str
    device: str
    seen_at: int
    revision: int
    stamps: str
    size: int


class Device(NamedTuple):
    id: str
    name: str
    seen_at: int


def holder_of(connection: Connection, token: str, lock: bool) -> Holder:
    """With `lock`, the account's other writers wait for this transaction."""
    query = _LOCKED_HOLDER if lock else _HOLDER
    if row := connection.execute(query, {"hash": keys.hashed(token)}).first():
        return Holder(*row)
    raise Refusal("signed_out", "this device is not signed in to an account")


def note_seen(connection: Connection, holder: Holder, now: int) -> None:
    if abs(now - holder.seen_at) > _SEEN_EVERY_SECONDS:
        connection.execute(update(devices).where(devices.c.id == holder.device).values(seen_at=now))


def create(connection: Connection, account: str | None = None) -> str:
    account = account or secrets.token_hex(12)
    stamps = packed(write_stamps(Stamps()))
    new = {"name": made_up_name(), "listed": False, "revision": 0, "stamps": stamps, "size": 0}
    connection.execute(insert(accounts).values(id=account, **new))
    return account


def home(connection: Connection) -> str:
    there = connection.scalar(select(accounts.c.id).where(accounts.c.id == HOME))
    return there or create(connection, HOME)


def name_of(connection: Connection, account: str) -> tuple[str, bool]:
    """And whether the rankings show it."""
    named = select(accounts.c.name, accounts.c.listed).where(accounts.c.id == account)
    name, listed = connection.execute(named).one()
    return name, listed


def change(connection: Connection, account: str, **values: object) -> None:
    if values:
        connection.execute(update(accounts).where(accounts.c.id == account).values(values))


def erase(connection: Connection, account: str) -> None:
    """All that belongs to it goes with it."""
    connection.execute(delete(accounts).where(accounts.c.id == account))


def renew_recovery_key(connection: Connection, account: str) -> str:
    key = keys.new_recovery_key()
    change(connection, account, recovery_hash=keys.hashed_as_typed(key))
    return key


def devices_of(connection: Connection, account: str) -> list[Device]:
    """The one seen last comes first."""
    own = select(devices.c.id, devices.c.name, devices.c.seen_at).where(
        devices.c.account == account
    )
    rows = connection.execute(own.order_by(devices.c.seen_at.desc(), devices.c.id))
    return [Device(*row) for row in rows]


def add_device(connection: Connection, account: str, name: str, now: int) -> tuple[str, str]:
    """Its id and token. In a full account it takes the place of the one unseen for longest."""
    for old in devices_of(connection, account)[limits.DEVICES - 1 :]:
        remove_device(connection, account, old.id)
    device, token = secrets.token_hex(12), keys.new_token()
    new = {"account": account, "token_hash": keys.hashed(token), "name": name, "seen_at": now}
    connection.execute(insert(devices).values(id=device, **new))
    return device, token


def remove_device(connection: Connection, account: str, device: str) -> None:
    """The codes that it made go with it."""
    own = delete(devices).where(devices.c.account == account, devices.c.id == device)
    if not connection.execute(own).rowcount:
        raise Refusal("not_found", "the account has no such device")


def invite(connection: Connection, account: str, device: str | None, now: int) -> str:
    own = select(codes.c.hash).where(codes.c.account == account)
    oldest = own.order_by(codes.c.expires_at.desc()).offset(limits.OPEN_CODES - 1)
    connection.execute(delete(codes).where(codes.c.hash.in_(oldest)))
    code = keys.new_join_code()
    new = {"account": account, "device": device, "expires_at": now + limits.CODE_SECONDS}
    connection.execute(insert(codes).values(hash=keys.hashed_as_typed(code), **new))
    return code


def opened_by(connection: Connection, code: str, now: int, use: bool) -> str | None:
    """The account of a join code or a recovery key. A join code can be used once."""
    hashed = keys.hashed_as_typed(code)
    good = codes.c.hash == hashed, codes.c.expires_at > now
    invited = select(accounts.c.id).join_from(codes, accounts).where(*good)
    if account := connection.scalar(invited.with_for_update(of=accounts)):
        taken_meanwhile = use and not connection.execute(delete(codes).where(*good)).rowcount
        return None if taken_meanwhile else str(account)
    recovered = select(accounts.c.id).where(accounts.c.recovery_hash == hashed)
    account = connection.scalar(recovered.with_for_update())
    return str(account) if account else None
