"""Alembic runs this. `upgrade` gives it a connection that holds the lock."""

from alembic import context

context.configure(context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
