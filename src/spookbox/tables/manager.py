"""Everything that can be asked of the tables."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any, TypedDict

from spookbox.core.state import State
from spookbox.core.wording import quoted
from spookbox.games import GAMES, configure
from spookbox.tables import changes
from spookbox.tables.bot_cache import BotRunner
from spookbox.tables.bot_turns import BotTurns
from spookbox.tables.cache import Cache, Proposal
from spookbox.tables.keys import CODE, digest, new_code, new_token
from spookbox.tables.maintenance import Maintenance, Timing
from spookbox.tables.offload import Offload, on_the_loop
from spookbox.tables.proofs import Proofs
from spookbox.tables.refusals import Reason, Refused
from spookbox.tables.seats import SeatRequest, checked_name
from spookbox.tables.store import Store, StoredTable
from spookbox.tables.table import Table, TableSnapshot, Watcher

MAX_SPECTATORS = 200
MAX_WATCHERS_OF_A_SEAT = 40
MOVES_AT_ONCE = 10_000
"""A watcher that is further behind catches up in steps, so that no message is huge."""


class CreatedTable(TypedDict):
    id: str
    keys: list[str | None]
    maker_key: str


class Joined(TypedDict):
    seat: int
    key: str


class TableManager:
    """A method that takes `key` treats None as a spectator, and refuses a wrong key.

    `advise` runs the hints, for which a player waits in mid-game, and `study` the longer work.
    """

    def __init__(
        self,
        store: Store,
        chance: Random,
        think: BotRunner,
        timing: Timing,
        *,
        advise: Offload = on_the_loop,
        study: Offload = on_the_loop,
    ) -> None:
        self.study = study
        self._advise = advise
        self._proofs = Proofs(study)
        self._store = store
        self._chance = chance
        self._cache = Cache(store)
        self._bots = BotTurns(self._cache, chance, think)
        self._upkeep = Maintenance(store, self._cache, self._bots, timing)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        upkeep = asyncio.create_task(self._upkeep.run())
        try:
            yield
        finally:
            upkeep.cancel()
            with suppress(asyncio.CancelledError):
                await upkeep
            await self._bots.stop()

    async def make(
        self, name: str, options: Mapping[str, Any], requests: Sequence[SeatRequest]
    ) -> CreatedTable:
        try:
            game = configure(name, len(requests), options)
        except ValueError as fault:
            raise Refused(Reason.BAD_SETUP, str(fault)) from None
        await self._proofs.check(game)
        return await self.make_from(game.new_state(), requests)

    async def make_from(self, state: State, requests: Sequence[SeatRequest]) -> CreatedTable:
        keys = [new_token() if request.kind == "here" else None for request in requests]
        seats = tuple(
            request.seat(state.game.name, key and digest(key))
            for request, key in zip(requests, keys, strict=True)
        )
        maker_key = new_token()
        code = await self._unused_code() if any(seat.kind == "open" for seat in seats) else None
        stored = changes.new_table(state, seats, digest(maker_key), code, self._chance)
        await self._store.save(stored)
        self._wake_bots(stored.setup.id, stored.standing.bot_due)
        return {"id": stored.setup.id, "keys": keys, "maker_key": maker_key}

    async def join(
        self,
        table_id: str,
        key: str | None,
        *,
        own_key: str | None,
        name: str | None,
        portrait: str | None,
    ) -> Joined:
        name = checked_name(name)
        new_key = own_key or new_token()

        def propose(table: Table) -> StoredTable | None:
            table.seat_of(key)
            return changes.join(table, new_key, name, portrait)

        table = await self._write(table_id, propose)
        return {"seat": table.player(new_key), "key": new_key}

    async def show(
        self, table_id: str, key: str | None, since: int | None = None, *, views: bool = False
    ) -> TableSnapshot:
        table = await self._read(table_id)
        return table.show(table.seat_of(key), since, views=views, options=True)

    async def move(self, table_id: str, key: str | None, version: int, move: str) -> TableSnapshot:
        table = await self._write(
            table_id, lambda table: changes.move(table, key, version, move, self._chance)
        )
        return table.show(table.seat_of(key), version)

    async def record(self, table_id: str, key: str | None) -> dict[str, Any]:
        table = await self._cache.read(table_id)
        table.seat_of(key)
        table.check_over()
        return table.state.record()

    async def watch(
        self, table_id: str, key: str | None, since: int | None, *, views: bool
    ) -> AsyncGenerator[TableSnapshot]:
        """The table now and after every change. For a slow reader, changes merge, never queue."""
        table = await self._read(table_id)
        watcher = Watcher(table.seat_of(key))
        most = MAX_SPECTATORS if watcher.seat is None else MAX_WATCHERS_OF_A_SEAT
        if sum(other.seat == watcher.seat for other in table.watchers) >= most:
            raise Refused(Reason.TOO_MANY_SOCKETS, "too many screens show this table")
        self._set_watchers(table, table.watchers | {watcher})
        try:
            first = True
            while table in self._cache:
                watcher.news.clear()
                snapshot = table.show(
                    table.seat_of(key), since, views=views, options=first, at_most=MOVES_AT_ONCE
                )
                first, since = False, snapshot.table["version"]
                yield snapshot
                if since == table.standing.version:
                    await watcher.news.wait()
            raise Refused(Reason.STORE_FAILED, "the database no longer has the table as it was")
        finally:
            self._set_watchers(table, table.watchers - {watcher})

    async def ask_helper(self, table_id: str, key: str | None, helper: str) -> Mapping[str, object]:
        table = await self._cache.read(table_id)
        seat = table.player(key)
        if helper not in table.standing.seats[seat].helpers:
            raise Refused(Reason.NO_HELPER, f"this seat has no helper {quoted(helper)}")
        events = [*table.events(seat, 0, table.standing.version)]
        run: Offload = self._advise if helper == "hint" else on_the_loop
        return await run(GAMES[table.game.name].helpers[helper], table.game, seat, events)

    async def again(self, table_id: str, key: str | None) -> str:
        sequel = changes.sequel(await self._cache.read(table_id), key, self._chance)
        table = await self._cache.write(
            table_id, lambda table: changes.point_to_sequel(table, sequel.setup.id), sequel
        )
        assert table.standing.next is not None
        self._wake_bots(table.standing.next, sequel.standing.bot_due)
        return table.standing.next

    async def hand_over(
        self, table_id: str, key: str | None, seat: int, holder: str
    ) -> TableSnapshot:
        code = await self._unused_code()
        await self._read(table_id)
        table = await self._write(
            table_id, lambda table: changes.hand_over(table, key, seat, holder, code)
        )
        return table.show(None, None)

    async def find_code(self, typed: str) -> str:
        """The id of the table with this short code, however it was spaced or capitalised."""
        code = "".join(typed.upper().replace("-", " ").split())
        table_id = await self._store.find_code(code) if CODE.fullmatch(code) else None
        if table_id is None:
            raise Refused(Reason.NO_CODE, "no table with an open seat has this code")
        return table_id

    async def _read(self, table_id: str) -> Table:
        """The table, and who is connected to it on any server."""
        table = await self._cache.read(table_id)
        await self._cache.catch_up([table_id])
        return table

    async def _write(self, table_id: str, propose: Proposal) -> Table:
        table = await self._cache.write(table_id, propose)
        self._wake_bots(table_id, table.standing.bot_due)
        return table

    def _wake_bots(self, table_id: str, due: bool) -> None:
        if due:
            self._bots.wake(table_id)

    def _set_watchers(self, table: Table, watchers: set[Watcher]) -> None:
        before = table.connected()
        table.watchers = watchers
        if table.connected() != before:
            table.announce(seats_changed=True)
        self._upkeep.presence_changed()

    async def _unused_code(self) -> str:
        while await self._store.find_code(code := new_code()):
            pass
        return code
