"""Playing batches on this machine."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from typing import Any

from spookbox.lab.match import Abandoned, Batch
from spookbox.lab.referee import Fault
from spookbox.lab.tally import Tally

_BATCHES_AHEAD = 4
"""For each worker. To hand all batches out at once would take memory for each."""


def play_here(workers: int, batches: Iterable[Batch]) -> Generator[Tally | Fault, None, None]:
    """One worker means this very process, in which a bot can stop at a breakpoint."""
    if workers == 1:
        yield from map(Batch.play, batches)
        return

    # Spawning works alike on every system, and is safe beside a progress bar's thread.
    context = get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (lifeline,))
    pending = deque[Future[Tally | Fault]]()
    with lifeline, pool, our_end:
        try:
            for batch in batches:
                pending.append(pool.submit(batch.play))
                if len(pending) >= workers * _BATCHES_AHEAD:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
            pool.shutdown()  # Before the lifeline is cut, so that a bot's files are closed.
        except BrokenExecutor:
            raise Abandoned("a worker process was killed, or a bot crashed it") from None


def _start_worker(lifeline: Any) -> None:
    # Ctrl-C reaches the workers too. They go at once and in silence, and the parent reports.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.stdout = sys.stderr  # A bot's prints are no part of the result.
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()


def _end_with(lifeline: Any) -> None:
    """Leave even in the middle of a game, when the run is given up or the parent is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    sys.stderr.flush()
    os._exit(0)
