"""Bots move unasked."""

import asyncio
import logging
from contextlib import suppress
from random import Random

from spookbox.tables import changes
from spookbox.tables.bot_cache import BotId, BotRunner, MoveRequest
from spookbox.tables.cache import Cache
from spookbox.tables.refusals import Refused
from spookbox.tables.store import StoredTable
from spookbox.tables.table import Table

log = logging.getLogger(__name__)


class BotTurns:
    """Two servers may think about the same turn. The store lets only one of them make it."""

    def __init__(self, cache: Cache, chance: Random, run_bot: BotRunner) -> None:
        self._cache = cache
        self._chance = chance
        self._run_bot = run_bot
        self._playing: dict[str, asyncio.Task[None]] = {}

    def wake(self, table_id: str) -> None:
        if table_id not in self._playing:
            self._playing[table_id] = asyncio.create_task(self._play(table_id))

    async def stop(self) -> None:
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, table_id: str) -> None:
        try:
            # The turn stays due in the store, so whatever goes wrong, it is taken up again.
            with suppress(Refused):
                table = await self._cache.read(table_id)
                while table.revision.bot_due:
                    table = await self._move(table)
        except Exception as fault:
            # Its message might quote a secret, and an id is an invitation.
            log.error("A bot failed with %s", type(fault).__name__)
        finally:
            del self._playing[table_id]

    async def _move(self, table: Table) -> Table:
        number = table.revision.number
        move = None
        while move is None and table.revision.number == number:
            request = _request(table)
            move = await self._run_bot(request)
            heard = request.since + len(request.events)
            table.bots_heard[request.bot.seat] = 0 if move is None else heard

        def propose(table: Table) -> StoredTable | None:
            if move is None or table.revision.number != number:
                return None
            return changes.play(table, move, self._chance)

        return await self._cache.write(table.id, propose)


def _request(table: Table) -> MoveRequest:
    state = table.state
    seat = state.actor
    assert isinstance(seat, int)
    level = table.revision.seats[seat].level
    assert level is not None
    since = table.bots_heard.get(seat, 0)
    return MoveRequest(
        BotId(table.id, table.game, seat, level, table.setup.bot_seed + seat),
        since,
        [each.event(seat) or {} for each in table.history.between(since, table.revision.version)],
        state.view(seat),
        state.legal_moves(),
    )
