"""Accounts and their devices."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from four_rivers.player.stamps import Stamps, write_stamps
from four_rivers.server import keys, limits
from four_rivers.server.json_text import compact_json
from four_rivers.server.names import numbered, random_name
from four_rivers.server.refusal import Refusal
from four_rivers.server.store.schema import accounts, devices

_ACTIVITY_EVERY_SECONDS = 3600
_SESSIONS = (
    select(accounts.c.id, devices.c.id, devices.c.seen_at)
    .add_columns(accounts.c.revision, accounts.c.stamps, accounts.c.size)
    .join_from(devices, accounts)
)
_SESSION = _SESSIONS.where(devices.c.token_hash == bindparam("hash"))
_LOCKED_SESSION = _SESSION.with_for_update(of=accounts)
_FREE_SESSIONS = (
    _SESSIONS.add_columns(devices.c.token_hash)
    .where(devices.c.token_hash.in_(bindparam("hashes", expanding=True)))
    .with_for_update(of=accounts, skip_locked=True)
)


class Session(NamedTuple):
    """An authenticated device, with its account's row as read in the same query."""

    account: str
    device: str
    seen_at: int
    revision: int
    stamps: str
    size: int


class Details(NamedTuple):
    """An account's settings. `listed` is whether the rankings show the name."""

    name: str
    listed: bool
    recovery_key_id: str | None


class Credentials(NamedTuple):
    """A device's id, and the token that it signs in with."""

    device: str
    token: str


class Device(NamedTuple):
    """A row of the devices table, without its token."""

    id: str
    name: str
    seen_at: int


def authenticate(connection: Connection, token: str, lock: bool) -> Session:
    """Find a token's device. `lock` makes the account's other writers wait for this transaction."""
    query = _LOCKED_SESSION if lock else _SESSION
    if row := connection.execute(query, {"hash": keys.hashed(token)}).first():
        return Session(*row)
    raise _signed_out()


def lock_those_free(connection: Connection, tokens: list[str]) -> list[Session | None]:
    """Authenticate and lock many at once. None is an unknown token, or an account that is locked.

    It waits for no lock, so two such transactions cannot deadlock.
    """
    hashes = list(map(keys.hashed, tokens))
    rows = connection.execute(_FREE_SESSIONS, {"hashes": hashes}).all()
    found = {row[-1]: Session(*row[:-1]) for row in rows}
    return list(map(found.get, hashes))


def _signed_out() -> Refusal:
    return Refusal("signed_out", "this device is not signed in to an account")


def note_activity(connection: Connection, session: Session, now: int) -> None:
    if abs(now - session.seen_at) > _ACTIVITY_EVERY_SECONDS:
        connection.execute(
            update(devices).where(devices.c.id == session.device).values(seen_at=now)
        )


def create(connection: Connection, account: str | None = None) -> str:
    account = account or secrets.token_hex(12)
    stamps = compact_json(write_stamps(Stamps()))
    new = {"name": random_name(), "listed": False, "revision": 0, "stamps": stamps, "size": 0}
    connection.execute(insert(accounts).values(id=account, **new))
    return account


def details_of(connection: Connection, account: str) -> Details:
    columns = select(accounts.c.name, accounts.c.listed, accounts.c.recovery_hash)
    row = connection.execute(columns.where(accounts.c.id == account)).first()
    # A reader holds no lock, so the account may have been deleted since its token was checked.
    if not row:
        raise _signed_out()
    name, listed, key_hash = row
    return Details(name, listed, key_hash and keys.derived("recovery key id", key_hash)[:16])


def change(connection: Connection, account: str, **values: object) -> None:
    if values:
        connection.execute(update(accounts).where(accounts.c.id == account).values(values))


def erase(connection: Connection, account: str) -> None:
    """Its devices, codes, profile, games and entries go too, by cascade."""
    connection.execute(delete(accounts).where(accounts.c.id == account))


def renew_recovery_key(connection: Connection, account: str) -> str:
    key = keys.new_recovery_key()
    change(connection, account, recovery_hash=keys.hashed_as_typed(key))
    return key


def devices_of(connection: Connection, account: str) -> list[Device]:
    """The account's devices, the most recently seen first."""
    own = select(devices.c.id, devices.c.name, devices.c.seen_at).where(
        devices.c.account == account
    )
    rows = connection.execute(own.order_by(devices.c.seen_at.desc(), devices.c.id))
    return [Device(*row) for row in rows]


def new_credentials() -> Credentials:
    return Credentials(secrets.token_hex(12), keys.new_token())


def add_device(connection: Connection, account: str, new: Credentials, name: str, now: int) -> None:
    """In a full account, the new device evicts the least recently seen."""
    others = devices_of(connection, account)
    for old in others[limits.DEVICES - 1 :]:
        remove_device(connection, account, old.id)
    name = numbered(name, {other.name for other in others[: limits.DEVICES - 1]})
    row = {"account": account, "token_hash": keys.hashed(new.token), "name": name, "seen_at": now}
    connection.execute(insert(devices).values(id=new.device, **row))


def remove_device(connection: Connection, account: str, device: str) -> None:
    """The join codes that it made go too, by cascade."""
    own = delete(devices).where(devices.c.account == account, devices.c.id == device)
    if not connection.execute(own).rowcount:
        raise Refusal("no_such_device", "the account has no such device")
