"""Processes for work that would hold up every table if the event loop did it."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, Protocol, TypeVar, TypeVarTuple

from spookbox.tables.bot_cache import BotCache, MoveRequest
from spookbox.tables.refusals import Reason, Refused

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")

_MOST_WORKERS = 4
_ATTEMPTS = 3
_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000

_minds = BotCache()
"""Each worker process has its own."""


class Workers:
    """A worker for each core but the server's own. Each starts when it is first needed."""

    def __init__(self, queue: int) -> None:
        count = min(max((os.cpu_count() or 1) - 1, 1), _MOST_WORKERS)
        self._workers = [_Worker(queue) for _ in range(count)]

    async def run(self, function: Callable[[*_Args], _Result], /, *args: *_Args) -> _Result:
        """Call a function in a worker. It, its arguments and its outcome must pickle.

        It may be called more than once, so it must change nothing outside its process.
        """
        return await min(self._workers, key=lambda each: each.jobs).do(partial(function, *args))

    async def think(self, question: MoveRequest) -> str | None:
        """A table's bots always go to the same worker, which remembers what they have heard."""
        worker = self._workers[hash(question.bot.table_id) % len(self._workers)]
        return await worker.do(partial(_answer, question))

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


class _Pipe(Protocol):
    """The two systems have different classes for it."""

    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def close(self) -> None: ...


class _Worker:
    """One process, and the thread that hands it jobs one by one.

    A ProcessPoolExecutor could not stop a job that has begun, and leaks semaphores when killed.
    """

    def __init__(self, queue: int) -> None:
        self.jobs = 0
        self._queue = queue
        self._thread = ThreadPoolExecutor(1, "worker")
        self._running: tuple[BaseProcess, _Pipe] | None = None
        self._closed = False

    async def do(self, job: Callable[[], _Result]) -> _Result:
        if self.jobs >= self._queue:
            raise Refused(Reason.BUSY, "the server has too much to think about; try again soon")
        self.jobs += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(self._hand_over, job))
        finally:
            self.jobs -= 1

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if running := self._running:
            running[0].kill()

    def _hand_over(self, job: Callable[[], _Result]) -> _Result:
        result: _Result
        for _ in range(_ATTEMPTS):
            try:
                _, pipe = self._running = self._running or _start()
                if self._closed:
                    raise EOFError
                pipe.send(job)
                result, fault = pipe.recv()
            except (EOFError, OSError):
                self._bury()
                if self._closed:
                    break
            else:
                if fault is not None:
                    raise fault
                return result
        raise Refused(Reason.WORKER_FAILED, "the server's worker process keeps ending")

    def _bury(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            pipe.close()
            process.kill()
            process.join()


def _start() -> tuple[BaseProcess, _Pipe]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        process = context.Process(target=_work, args=[theirs], daemon=True)
        process.start()
    return process, ours


def _work(pipe: _Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to act on.
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    _give_way()
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            outcome: tuple[object, Exception | None]
            try:
                outcome = job(), None
            except Exception as fault:
                outcome = None, fault
            pipe.send(outcome)


def _end_with_the_server() -> None:
    """Also in the middle of a job, and when the server was killed and could tell nobody."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


def _answer(question: MoveRequest) -> str | None:
    return _minds.answer(question)
