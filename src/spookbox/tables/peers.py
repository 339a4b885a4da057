"""What only several servers on one store need: each other's changes, and who is connected where."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping, Set
from contextlib import suppress
from typing import NamedTuple, Protocol

from spookbox.tables.cache import Cache
from spookbox.tables.refusals import Refused


class RevisionInfo(NamedTuple):
    number: int
    leased: frozenset[int]
    """The seats that are connected to other servers."""


class Peers(Protocol):
    """The other servers, as the store shows them. A failure is a Refused, with STORE_FAILED."""

    async def revisions(self, table_ids: Collection[str]) -> Mapping[str, RevisionInfo]:
        """Enough of each table that still exists to tell whether it has changed."""

    async def lease(self, seats: Set[tuple[str, int]], *, seconds: float) -> None:
        """Declare exactly these seats, by table id and number, connected to this server."""

    async def listen(self, notify: Callable[[str], None]) -> None:
        """Report the ids of tables that other servers change, until cancelled. Some may be lost."""


class PeerSync:
    """Notifications make things quick. The rounds make them right, whichever were lost."""

    def __init__(self, peers: Peers, cache: Cache, lease_seconds: float) -> None:
        self._peers = peers
        self._cache = cache
        self._lease_seconds = lease_seconds
        self._notified: set[str] = set()
        self._catch_up_due = asyncio.Event()
        self.leases_due = asyncio.Event()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._peers.listen(self._notify))
                tasks.create_task(_whenever(self._catch_up_due, self._catch_up_notified, pause=0))
                # Many sockets open at once after a restart, and one write does for them all.
                tasks.create_task(_whenever(self.leases_due, self._renew_leases, pause=0.1))
        finally:
            with suppress(Refused):
                await self._peers.lease(frozenset(), seconds=0)

    def start_round(self) -> None:
        self.leases_due.set()
        for table in self._cache.watched():
            self._notify(table.id)

    async def catch_up(self, table_ids: Collection[str]) -> None:
        """Fetch what other servers did at those of these tables that are in memory."""
        tables = self._cache.in_memory(table_ids)
        infos = await self._peers.revisions([table.id for table in tables]) if tables else {}
        behind = []
        for table in tables:
            info = infos.get(table.id)
            if info is None or info.number > table.revision.number:
                behind.append(table)
            if info is not None and info.leased != table.leased:
                table.leased = info.leased
                table.wake_watchers()
        # A table that fails must not hold up the others. The next round tries it again.
        await asyncio.gather(*map(self._cache.refresh, behind), return_exceptions=True)

    def _notify(self, table_id: str) -> None:
        self._notified.add(table_id)
        self._catch_up_due.set()

    async def _catch_up_notified(self) -> None:
        notified, self._notified = self._notified, set()
        await self.catch_up(notified)

    async def _renew_leases(self) -> None:
        seats = {
            (table.id, watcher.seat)
            for table in self._cache.watched()
            for watcher in table.watchers
            if watcher.seat is not None
        }
        await self._peers.lease(seats, seconds=self._lease_seconds)


async def _whenever(due: asyncio.Event, work: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        await due.wait()
        due.clear()
        with suppress(Refused):  # The store has reported its failure, and the next round retries.
            await work()
        await asyncio.sleep(pause)
