"""Join codes, and adding a device by a join code or a recovery key.

`attempt` is an idempotency key, so a device whose reply was lost can ask again. The device's id and
token are derived from the code and the attempt. A receipt, stored in the codes table under a hash
of both, stands in for the used code until that would have expired.
"""

from sqlalchemy import Connection, delete, insert, select, union

from four_rivers.server import keys, limits
from four_rivers.server.store.accounts import Credentials, add_device, new_credentials
from four_rivers.server.store.schema import accounts, codes, devices

_RECEIPT = "receipt "


def invite(connection: Connection, account: str, device: str | None, now: int) -> str:
    own = select(codes.c.hash).where(codes.c.account == account, ~codes.c.hash.startswith(_RECEIPT))
    oldest = own.order_by(codes.c.expires_at.desc()).offset(limits.OPEN_CODES - 1)
    connection.execute(delete(codes).where(codes.c.hash.in_(oldest)))
    code = keys.new_join_code()
    new = {"account": account, "device": device, "expires_at": now + limits.CODE_SECONDS}
    connection.execute(insert(codes).values(hash=keys.hashed_as_typed(code), **new))
    return code


class Join:
    """One request to use a join code or a recovery key."""

    def __init__(self, connection: Connection, code: str, attempt: str | None, now: int) -> None:
        self._connection, self._attempt, self._now = connection, attempt, now
        self._code, self._hash = keys.plain(code), keys.hashed_as_typed(code)
        # With no attempt these match nothing, since nothing is stored under them.
        self._receipt = _RECEIPT + self._derived("receipt")
        self._device = self._derived("device")[:24]

    def account(self) -> str | None:
        """The account that the code opens, if any. This takes the account's lock."""
        found = self._connection.scalar(
            union(
                select(codes.c.account).where(codes.c.hash.in_([self._hash, self._receipt])),
                select(accounts.c.id).where(accounts.c.recovery_hash == self._hash),
            )
        )
        if not found:
            return None
        # The rest is read under the lock, since another device may be using the same code.
        locked = select(accounts.c.recovery_hash).where(accounts.c.id == found).with_for_update()
        is_key = self._connection.scalar(locked) == self._hash
        if self._expiry(self._receipt):
            # A repeat fails if the device has since been removed or the recovery key replaced.
            opens = self._has_joined() and (is_key or len(self._code) == keys.JOIN_CODE_LETTERS)
        else:
            opens = is_key or bool(self._expiry(self._hash))
        return str(found) if opens else None

    def admit(self, account: str, device_name: str) -> Credentials:
        """Use the code up, and add the device unless an earlier try has."""
        expiry = self._expiry(self._hash) or self._now + limits.CODE_SECONDS
        finished = (codes.c.hash == self._hash) | (codes.c.expires_at <= self._now)
        self._connection.execute(delete(codes).where(codes.c.account == account, finished))
        if self._attempt is None:
            credentials = new_credentials()
        else:
            # The same token each time, so that a delayed repeat cannot sign the device out.
            credentials = Credentials(self._device, self._derived(f"token in {account}"))
            if self._has_joined():
                return credentials
            receipt = {"hash": self._receipt, "account": account, "expires_at": expiry}
            self._connection.execute(insert(codes).values(receipt))
        add_device(self._connection, account, credentials, device_name, self._now)
        return credentials

    def _derived(self, purpose: str) -> str:
        return keys.derived(purpose, self._code, self._attempt or "")

    def _expiry(self, hashed: str) -> int | None:
        """None if there is no such code or receipt, or it has run out."""
        good = codes.c.hash == hashed, codes.c.expires_at > self._now
        expiry: int | None = self._connection.scalar(select(codes.c.expires_at).where(*good))
        return expiry

    def _has_joined(self) -> bool:
        return bool(
            self._connection.scalar(select(devices.c.id).where(devices.c.id == self._device))
        )
