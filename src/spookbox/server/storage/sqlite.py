"""SQLite: one file, for one machine."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from spookbox.server.storage.database import Connection, Cursor, Database

_WAIT_FOR_LOCK_SECONDS = 5


@lru_cache
def _dialect(sql: str) -> str:
    return sql.format(now="((julianday('now') - 2440587.5) * 86400)", clustered="WITHOUT ROWID")


class SqliteConnection(Connection):
    begin_writing = "BEGIN IMMEDIATE"
    begin_snapshot = "BEGIN"

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = path.stat()
        self._db = sqlite3.connect(path, timeout=_WAIT_FOR_LOCK_SECONDS, isolation_level=None)
        try:
            # On macOS only a full fsync reaches the disk. Elsewhere that setting means nothing.
            for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
                self._db.execute(f"PRAGMA {setting}")
        except sqlite3.Error:
            self._db.close()
            raise

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> Cursor:
        return self._db.execute(_dialect(sql), parameters)

    def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._db.executemany(_dialect(sql), rows)

    def stream(self, sql: str) -> Iterator[Sequence[object]]:
        return self._db.execute(sql)

    def has_table(self, name: str) -> bool:
        return bool(self.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchall())

    def prepare_to_migrate(self) -> None:
        """Writers take turns anyway. The journal's mode can only be set outside a transaction."""
        names = {name for (name,) in self.execute("SELECT name FROM sqlite_master").fetchall()}
        if names and "spookbox_schema" not in names:
            raise sqlite3.DatabaseError("it belongs to another program")
        self.execute("PRAGMA journal_mode = WAL")

    def usable(self) -> bool:
        # SQLite would go on writing to a deleted file, and every move in it would be lost.
        try:
            return os.path.samestat(self._file, self._path.stat())
        except OSError:
            return False

    def close(self) -> None:
        self._db.close()


class Sqlite(Database):
    errors = (sqlite3.Error, OSError)

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()

    def __str__(self) -> str:
        return str(self._path)

    def connect(self, *, create: bool = False) -> Connection:
        if create and not self._path.exists():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # It holds the secrets of running games, which are not for the machine's other users.
            self._path.touch(mode=0o600)
        return SqliteConnection(self._path)

    def explain(self, error: Exception) -> str:
        return (error.strerror if isinstance(error, OSError) else None) or str(error)
