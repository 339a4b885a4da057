"""Processes for work that would hold up every table if the event loop did it."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar, TypeVarTuple

from spookbox.pool import Pool, WorkerDied
from spookbox.tables.bot_cache import BotCache, MoveRequest
from spookbox.tables.refusals import Reason, Refused

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")

_MOST_WORKERS = 4
_ATTEMPTS = 3
_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000

_bots = BotCache()
"""Each worker process has its own."""


class Workers:
    """A worker for each core but the server's own, each with room for `queue` jobs."""

    def __init__(self, queue: int) -> None:
        count = min(max((os.cpu_count() or 1) - 1, 1), _MOST_WORKERS)
        self._workers = [Pool(1, _initialize, _ATTEMPTS) for _ in range(count)]
        self._jobs = dict.fromkeys(self._workers, 0)
        self._queue = queue

    async def run(self, function: Callable[[*_Args], _Result], /, *args: *_Args) -> _Result:
        """Call a function in a worker, perhaps more than once: it must change nothing outside."""
        least_busy = min(self._workers, key=self._jobs.__getitem__)
        return await self._submit(least_busy, partial(function, *args))

    async def think(self, request: MoveRequest) -> str | None:
        """A table's bots always go to the same worker, which remembers what they have heard."""
        worker = self._workers[hash(request.bot.table_id) % len(self._workers)]
        return await self._submit(worker, partial(_answer, request))

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()

    async def _submit(self, worker: Pool, job: Callable[[], _Result]) -> _Result:
        if self._jobs[worker] >= self._queue:
            raise Refused(Reason.BUSY, "the server has too much to think about; try again soon")
        self._jobs[worker] += 1
        try:
            return await asyncio.wrap_future(worker.submit(job))
        except WorkerDied:
            detail = "the server's worker process keeps ending"
            raise Refused(Reason.WORKER_FAILED, detail) from None
        finally:
            self._jobs[worker] -= 1


def _initialize() -> None:
    """Leave Ctrl-C to the server, and run at a lower priority than it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


def _answer(request: MoveRequest) -> str | None:
    return _bots.answer(request)
