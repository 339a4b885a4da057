"""Playing batches on a Dask cluster.

A batch is a pure function of its numbers, so Dask may play it again when its worker dies.
"""

import asyncio
import logging
import re
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from time import monotonic
from typing import Any, cast

from spookbox.core.extras import needing
from spookbox.core.wording import quoted
from spookbox.lab.match import Abandoned, Batch
from spookbox.lab.referee import Fault
from spookbox.lab.tally import Tally
from spookbox.lab.tracing import described

with needing("cluster"):
    import distributed

SECONDS_TO_CONNECT = 10.0
SECONDS_FOR_A_FIRST_WORKER = 30.0

_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[\da-fA-F:]+\]):\d{1,5}")
_SECONDS_BETWEEN_LOOKS = 1.0
_BATCHES_AHEAD = 4
"""For each thread of the cluster. A cluster that scales by itself sees these as its demand."""


def play_on_cluster(
    address: str, tell: Callable[[str], object], batches: Iterable[Batch]
) -> Generator[Tally | Fault, None, None]:
    """`tell` hears of it when the run has to wait for workers."""
    with _in_silence(), _connect(address) as client:
        try:
            yield from _Cluster(client, tell).play(batches)
        except distributed.KilledWorker:
            raise Abandoned("the same games keep killing workers: a bot may crash them") from None
        except (OSError, CancelledError, distributed.client.ClosedClientError):
            raise Abandoned(f"the scheduler at {quoted(address)} has gone") from None
        except (ImportError, AttributeError, RuntimeError) as fault:
            raise Abandoned(
                f"the cluster cannot play: {described(fault)}. Its scheduler and workers need "
                f"Spookbox {_installed()} and the same Python and Dask as this machine"
            ) from None


class _Cluster:
    def __init__(self, client: Any, tell: Callable[[str], object]) -> None:
        self._client = client
        self._tell = tell
        self._threads = 0
        self._last_look = self._start = monotonic()
        self._had_workers = False
        self._look()

    def play(self, batches: Iterable[Batch]) -> Iterator[Tally | Fault]:
        pending = deque[Any]()
        match = packed = None
        for batch in batches:
            if batch.match is not match or packed is None:
                match = batch.match
                packed = replace(match, entrants=[each.packed() for each in match.entrants])
            job = Batch(packed, batch.deals)
            pending.append(self._client.submit(_play, job, _installed(), pure=False))
            while len(pending) >= max(self._threads, 1) * _BATCHES_AHEAD:
                yield self._answer(pending.popleft())
        while pending:
            yield self._answer(pending.popleft())

    def _answer(self, future: Any) -> Tally | Fault:
        patience = _SECONDS_BETWEEN_LOOKS
        while True:
            if monotonic() - self._last_look >= _SECONDS_BETWEEN_LOOKS:
                self._look()
            try:
                return cast(Tally | Fault, future.result(timeout=patience))
            except TimeoutError:
                patience += _SECONDS_BETWEEN_LOOKS  # A slow link must get its answer through too.

    def _look(self) -> None:
        """Count the cluster's threads. Once games have been played, they are worth any wait."""
        threads = sum(self._client.nthreads().values())
        if not threads and (self._threads or self._last_look == self._start):
            self._tell("The cluster has no workers. Waiting for one; Ctrl-C stops.")
        self._threads, self._last_look = threads, monotonic()
        self._had_workers |= threads > 0
        if not self._had_workers and self._last_look - self._start > SECONDS_FOR_A_FIRST_WORKER:
            raise Abandoned(f"no worker joined the cluster in {SECONDS_FOR_A_FIRST_WORKER:g} s")


@cache
def _installed() -> str:
    return version("spookbox")


def _play(batch: Batch, wanted: str) -> Tally | Fault:
    # Another release may have other bots, which would change the result without a sign.
    if (found := _installed()) != wanted:
        raise ImportError(f"a worker has Spookbox {found}")
    return batch.play()


def _connect(address: str) -> Any:
    if not _ADDRESS.fullmatch(address):
        raise Abandoned(f"a scheduler's address is like tcp://HOST:8786, not {quoted(address)}")
    try:
        asyncio.run(asyncio.wait_for(_greet(address), SECONDS_TO_CONNECT))
        return distributed.Client(address, timeout=SECONDS_TO_CONNECT)
    except (OSError, TimeoutError):
        raise Abandoned(
            f"no Dask scheduler answered at {quoted(address)} in {SECONDS_TO_CONNECT:g} s"
        ) from None
    except Exception as fault:
        raise Abandoned(f"cannot use the scheduler {quoted(address)}: {described(fault)}") from None


async def _greet(address: str) -> None:
    """A Client would wait for ever at a port where some other program listens."""
    arguments = distributed.Security().get_connection_args("client")
    async with distributed.rpc(address, connection_args=arguments) as other_end:
        if "workers" not in await other_end.identity():
            raise ConnectionError


@contextmanager
def _in_silence() -> Iterator[None]:
    """Dask logs a traceback for each fault that we then put in one sentence."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
