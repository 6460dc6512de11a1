"""Fixed-window rate limits, counted in the database so that all workers share them."""

from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from four_rivers.server.keys import hashed, new_token
from four_rivers.server.limits import RateLimit
from four_rivers.server.store.schema import spent


def _key(limit: RateLimit, caller: str) -> str:
    return hashed(f"{limit.name} {caller}")


def count_hit(connection: Connection, limit: RateLimit, caller: str, now: int) -> None:
    """Raises `Refusal` past the limit."""
    key = _key(limit, caller)
    connection.execute(delete(spent).where(spent.c.until <= now))
    upsert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(spent)
    first = upsert.values(caller_hash=key, count=1, until=now + limit.seconds)
    connection.execute(
        first.on_conflict_do_update(
            index_elements=["caller_hash"], set_={"count": spent.c.count + 1}
        )
    )
    mine = select(spent.c.count, spent.c.until).where(spent.c.caller_hash == key)
    count, until = connection.execute(mine).one()
    if count > limit.most:
        raise limit.exceeded(until - now)


def refund(connection: Connection, limit: RateLimit, caller: str) -> None:
    mine = spent.c.caller_hash == _key(limit, caller)
    connection.execute(update(spent).where(mine).values(count=spent.c.count - 1))


def probe_write(connection: Connection) -> None:
    """For the health check: insert a row and delete it, so that the commit reaches the disk."""
    key = new_token()
    connection.execute(insert(spent).values(caller_hash=key, count=0, until=0))
    connection.execute(delete(spent).where(spent.c.caller_hash == key))
