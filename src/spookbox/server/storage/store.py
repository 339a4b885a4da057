"""The store of tables on a SQL database."""

import asyncio
from collections.abc import Sequence
from functools import partial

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
        self._queue: list[tuple[queries.Write, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    def close(self) -> None:
        self.reader.close()
        self.writer.close()

    async def check(self) -> None:
        await self.reader.run(schema.check_unchanged)

    async def save(self, change: StoredTable, rematch: StoredTable | None = None) -> bool:
        saved = asyncio.get_running_loop().create_future()
        self._queue.append((queries.Write(change, rematch), saved))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_queue())
        return bool(await saved)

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

    async def _commit_queue(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            writes = [write for write, _ in batch]
            try:
                in_time = await self.writer.run(partial(queries.commit, writes=writes))
            except Exception as failure:
                for _, saved in batch:
                    if not saved.cancelled():
                        saved.set_exception(failure)
            else:
                for (_, saved), result in zip(batch, in_time, strict=True):
                    if not saved.cancelled():
                        saved.set_result(result)
        self._committing = None
