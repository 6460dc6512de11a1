"""The allowances that all workers must count together."""

from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from four_rivers.server.keys import hashed, new_token
from four_rivers.server.limits import Allowance
from four_rivers.server.store.schema import spent


def _key(allowance: Allowance, caller: str) -> str:
    return hashed(f"{allowance.name} {caller}")


def spend(connection: Connection, allowance: Allowance, caller: str, now: int) -> None:
    """Raises `Refusal` if none is left."""
    key = _key(allowance, caller)
    connection.execute(delete(spent).where(spent.c.until <= now))
    upsert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(spent)
    first = upsert.values(caller_hash=key, count=1, until=now + allowance.seconds)
    connection.execute(
        first.on_conflict_do_update(
            index_elements=["caller_hash"], set_={"count": spent.c.count + 1}
        )
    )
    mine = select(spent.c.count, spent.c.until).where(spent.c.caller_hash == key)
    count, until = connection.execute(mine).one()
    if count > allowance.most:
        raise allowance.exceeded(until - now)


def give_back(connection: Connection, allowance: Allowance, caller: str) -> None:
    mine = spent.c.caller_hash == _key(allowance, caller)
    connection.execute(update(spent).where(mine).values(count=spent.c.count - 1))


def write_nothing(connection: Connection) -> None:
    """Add a row and take it away, so that the commit has to reach the disk."""
    key = new_token()
    connection.execute(insert(spent).values(caller_hash=key, count=0, until=0))
    connection.execute(delete(spent).where(spent.c.caller_hash == key))
