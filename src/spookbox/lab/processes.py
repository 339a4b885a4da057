"""Playing batches on this machine."""

import signal
import sys
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future

from spookbox.lab.match import BATCHES_AHEAD, Batch, RunFailed
from spookbox.lab.referee import Fault
from spookbox.lab.tally import Tally
from spookbox.pool import Pool, WorkerDied


def play_here(workers: int, batches: Iterable[Batch]) -> Generator[Tally | Fault, None, None]:
    """One worker means this very process, in which a bot can stop at a breakpoint."""
    if workers == 1:
        yield from map(Batch.play, batches)
        return

    pool = Pool(workers, _initialize)
    pending = deque[Future[Tally | Fault]]()
    try:
        for batch in batches:
            pending.append(pool.submit(batch.play))
            if len(pending) >= workers * BATCHES_AHEAD:
                yield pending.popleft().result()
        yield from map(Future.result, pending)
        pool.join()  # So that a bot's files are closed.
    except WorkerDied:
        raise RunFailed("a worker process was killed, or a bot crashed it") from None
    finally:
        pool.kill()


def _initialize() -> None:
    # Ctrl-C reaches the workers too. They go at once and in silence, and the parent reports.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.stdout = sys.stderr  # A bot's prints are no part of the result.
