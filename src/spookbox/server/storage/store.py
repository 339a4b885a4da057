"""The store of tables on a SQL database."""

import asyncio
from collections.abc import Sequence

from spookbox.server.storage import queries, schema
from spookbox.server.storage.connection_thread import ConnectionThread
from spookbox.server.storage.database import Database
from spookbox.tables.store import StoredTable

_DELETED_AT_ONCE = 50


class SqlStore:
    """Writes that arrive during one commit share the next, and so share its wait for the disk."""

    def __init__(self, database: Database) -> None:
        schema.migrate(database)
        self.database = database
        self.reader = ConnectionThread(database)
        self.writer = ConnectionThread(database)
        self._queue: list[queries.Write] = []
        self._committing = asyncio.Lock()

    def close(self) -> None:
        self.reader.close()
        self.writer.close()

    async def check(self) -> None:
        await self.reader.run(schema.check_unchanged)

    async def save(self, change: StoredTable, rematch: StoredTable | None = None) -> bool:
        if not (place := len(self._queue)):
            self._next_commit = asyncio.create_task(self._commit_queue())
        self._queue.append((change, rematch))
        # Shielded, because a caller who gives up must not cancel the others' writes.
        return (await asyncio.shield(self._next_commit))[place]

    async def load(self, table_id: str, since: int) -> StoredTable | None:
        return await self.reader.run(lambda db: queries.load(db, table_id, since))

    async def find_code(self, code: str) -> str | None:
        return await self.reader.run(lambda db: queries.find_code(db, code))

    async def bots_due(self, *, for_seconds: float) -> Sequence[str]:
        return await self.reader.run(lambda db: queries.bots_due(db, for_seconds))

    async def delete_older(self, *, seconds: float) -> None:
        """Delete the tables that have not changed for so long, a few at a time between moves."""
        while await self.writer.run(lambda db: queries.delete_older(db, seconds, _DELETED_AT_ONCE)):
            pass

    async def _commit_queue(self) -> list[bool]:
        async with self._committing:
            writes, self._queue = self._queue, []
            return await self.writer.run(lambda db: queries.commit(db, writes=writes))
