import pytest
from sqlalchemy import text

from four_rivers.server.store.database import Database
from harness.client import PROXIED, Client
from harness.postgres import postgres
from harness.servers import serving


@pytest.fixture(scope="session")
def new_postgres_database():
    with postgres() as new_database:
        yield new_database


@pytest.fixture(
    scope="session", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)]
)
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("new_postgres_database")
    return lambda: str(tmp_path_factory.mktemp("database") / "server.sqlite3")


@pytest.fixture(scope="session")
def location(new_database):
    return new_database()


@pytest.fixture(scope="session")
def server(location):
    """One for all tests, which keep apart by their accounts."""
    with serving("--database", location, *PROXIED) as server:
        yield server


@pytest.fixture
def stranger(server):
    return Client(server.address)


@pytest.fixture
def client(server):
    return Client(server.address).sign_up()


@pytest.fixture
def sql(location):
    """Runs a statement on the shared server's database, or on another, and gives its rows."""

    def sql(statement, on=location, **values):
        database = Database(on)
        with database.writing() as connection:
            result = connection.execute(text(statement), values)
            rows = result.all() if result.returns_rows else None
        database.engine.dispose()
        return rows

    return sql
