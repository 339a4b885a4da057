"""A connection on a thread of its own, so that the event loop never waits for a disk."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from spookbox.server.storage.database import Connection, Database, DatabaseError
from spookbox.tables.refusals import Reason, Refused

log = logging.getLogger(__name__)

_T = TypeVar("_T")


class ConnectionThread:
    """It connects anew after any failure, so the server recovers as soon as the database does."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._failures: tuple[type[Exception], ...] = (DatabaseError, *database.errors)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._connection: Connection | None = None
        self._last_cause: str | None = None

    async def run(self, job: Callable[[Connection], _T]) -> _T:
        """`job` must be safe to run twice."""
        try:
            result = await asyncio.get_running_loop().run_in_executor(self._thread, self._try, job)
        except self._failures as error:
            cause = self._database.explain(error)
            if cause != self._last_cause:
                log.error("The database %s failed: %s", self._database, cause)
            self._last_cause = cause
            detail = "the database cannot be used just now; try again in a moment"
            raise Refused(Reason.STORE_FAILED, detail) from None
        self._last_cause = None
        return result

    def close(self) -> None:
        self._thread.submit(self._disconnect)
        self._thread.shutdown()

    def _try(self, job: Callable[[Connection], _T]) -> _T:
        if self._connection is not None and not self._connection.usable():
            self._disconnect()
        reused = self._connection is not None
        connection = self._connection = self._connection or self._database.connect()
        try:
            return job(connection)
        except Exception:
            # A connection that a restart of the database has cut shows it only when it is used.
            was_cut = reused and not connection.usable()
            self._disconnect()
            if not was_cut:
                raise
        return self._try(job)

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.close()
