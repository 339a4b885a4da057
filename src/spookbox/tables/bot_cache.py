"""What a table asks of a bot, and the bots that are kept to answer."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from spookbox.core.game import Game
from spookbox.core.moves import Move
from spookbox.core.observers import ObserverCache
from spookbox.core.state import Event, View
from spookbox.games import make_bot


class BotId(NamedTuple):
    """Which bot is meant. With its seat's events, this is enough to build it anywhere."""

    table_id: str
    game: Game
    seat: int
    level: str
    seed: int


class MoveRequest(NamedTuple):
    """All that a bot is told. It pickles, and holds nothing that the seat has not witnessed."""

    bot: BotId
    since: int
    events: list[Event]
    """Those after version `since`."""
    view: View
    legal: list[Move]


BotRunner: TypeAlias = Callable[[MoveRequest], Awaitable[str | None]]
"""Gives the bot's move, or None to be asked again with every event since version 0."""


class BotCache:
    """Keeps the bots that moved lately, in whichever process runs them."""

    def __init__(self) -> None:
        self._bots = ObserverCache()

    def answer(self, request: MoveRequest) -> str | None:
        bot_id = request.bot
        if request.since not in (0, self._bots.seen(bot_id)):
            return None
        new = partial(make_bot, bot_id.level, bot_id.game, bot_id.seat, bot_id.seed)
        bot = self._bots.get(bot_id, new, request.since, request.events)
        return str(bot.choose(request.view, request.legal))

    async def think(self, request: MoveRequest) -> str | None:
        """The BotRunner for where there are no processes."""
        return self.answer(request)
