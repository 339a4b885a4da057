"""What a server does by itself: renew leases, catch up, wake stranded bots and free memory."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from spookbox.tables.bot_turns import BotTurns
from spookbox.tables.cache import Cache
from spookbox.tables.refusals import Refused
from spookbox.tables.store import Store


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    round: float = 3
    lease: float = 10
    idle: float = 60


class Maintenance:
    """Nudges make things quick. The rounds make them right, whatever nudges were lost."""

    def __init__(self, store: Store, cache: Cache, bots: BotTurns, timing: Timing) -> None:
        self._store = store
        self._cache = cache
        self._bots = bots
        self._timing = timing
        self._nudged: set[str] = set()
        self._catch_up_due = asyncio.Event()
        self._leases_due = asyncio.Event()

    def presence_changed(self) -> None:
        self._leases_due.set()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._store.listen(self._nudge))
                tasks.create_task(_whenever(self._catch_up_due, self._catch_up, pause=0))
                # Many sockets open at once after a restart, and one write does for them all.
                tasks.create_task(_whenever(self._leases_due, self._renew_leases, pause=0.1))
                await self._make_rounds()
        finally:
            with suppress(Refused):
                await self._store.lease(frozenset(), seconds=0)

    async def _make_rounds(self) -> None:
        stranded_after = 0.0
        while True:
            self._cache.drop_idle(seconds=self._timing.idle)
            self._leases_due.set()
            for table in self._cache.watched():
                self._nudge(table.id)
            with suppress(Refused):
                for table_id in await self._store.bots_due(for_seconds=stranded_after):
                    self._bots.wake(table_id)
            stranded_after = self._timing.round
            await asyncio.sleep(self._timing.round)

    def _nudge(self, table_id: str) -> None:
        self._nudged.add(table_id)
        self._catch_up_due.set()

    async def _catch_up(self) -> None:
        nudged, self._nudged = self._nudged, set()
        await self._cache.catch_up(nudged)

    async def _renew_leases(self) -> None:
        seats = {
            (table.id, watcher.seat)
            for table in self._cache.watched()
            for watcher in table.watchers
            if watcher.seat is not None
        }
        await self._store.lease(seats, seconds=self._timing.lease)


async def _whenever(due: asyncio.Event, work: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        await due.wait()
        due.clear()
        with suppress(Refused):  # The store has reported its failure, and the next round retries.
            await work()
        await asyncio.sleep(pause)
