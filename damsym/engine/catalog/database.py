"""Opens the catalog's database and brings its tables up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event, inspect, text
from sqlalchemy.exc import DatabaseError

from damsym.engine.errors import DamsymError

MIGRATIONS = Path(__file__).with_name("migrations")


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 60})
        event.listen(self._engine, "connect", _configure)
        with self.reading() as connection:
            current = self._is_current(connection)
        if not current:
            self._migrate()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A transaction that sees one state of the catalog."""
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN")
                yield connection
        except DatabaseError as error:
            raise DamsymError(f"The catalog {self._path} cannot be used: {error.orig}") from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction with no other writer beside it, so the log's order is the order of commits."""
        with FileLock(self._path.with_suffix(".lock")), self.reading() as connection:
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _is_current(self, connection: Connection) -> bool:
        """Decided without Alembic, which takes longer to import than a search takes to run."""
        if not inspect(connection).has_table("alembic_version"):
            return False
        version = connection.scalar(text("SELECT version_num FROM alembic_version"))
        known = sorted(path.stem for path in MIGRATIONS.glob("versions/[0-9]*.py"))
        if version not in known:
            raise DamsymError(f"{self._path} was written by a newer DaMSym. Upgrade to open it.")
        return bool(version == known[-1])

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config

        with self.writing() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")


def _configure(connection: sqlite3.Connection, record: object) -> None:
    connection.isolation_level = None  # or the driver would begin transactions only at the first write
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA cache_size = -32000")
