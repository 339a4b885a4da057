"""The doors between the tables and whatever takes long: a bot's mind, or any slow function."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar, TypeVarTuple

from spookbox.bots.bot import Bot
from spookbox.core.game import Game
from spookbox.core.moves import Move
from spookbox.core.state import Event, View
from spookbox.games import make_bot

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")

_MINDS_KEPT = 1000


class Offload(Protocol):
    async def __call__(self, function: Callable[[*_Args], _Result], /, *args: *_Args) -> _Result:
        """Call a function, perhaps in another process. So all that goes in and out must pickle."""


async def on_the_loop(function: Callable[[*_Args], _Result], /, *args: *_Args) -> _Result:
    """The Offload for where there are no processes."""
    return function(*args)


class BotId(NamedTuple):
    """Which bot is meant. With its seat's events, this is enough to build it anywhere."""

    table_id: str
    game: Game
    seat: int
    level: str
    seed: int


@dataclass(frozen=True)
class MoveRequest:
    """All that a bot is told. It pickles, and holds nothing that the seat has not witnessed."""

    mind: BotId
    since: int
    events: list[Event]
    """Those after version `since`."""
    view: View
    legal: list[Move]


class Thinker(Protocol):
    async def __call__(self, question: MoveRequest, /) -> str | None:
        """The bot's move, or None to be asked again with every event since version 0."""


class BotCache:
    """Keeps the bots that moved lately, so that each hears an event once."""

    def __init__(self) -> None:
        self._kept: dict[BotId, tuple[Bot, int]] = {}

    def answer(self, question: MoveRequest) -> str | None:
        mind = question.mind
        bot, heard = self._kept.pop(mind, (None, 0))
        if bot is None or question.since != heard:
            if question.since:
                return None
            bot = make_bot(mind.level, mind.game, mind.seat, mind.seed)
        for event in question.events:
            bot.observe(event)
        self._kept[mind] = bot, question.since + len(question.events)
        if len(self._kept) > _MINDS_KEPT:
            del self._kept[next(iter(self._kept))]
        return str(bot.choose(question.view, question.legal))

    async def think(self, question: MoveRequest) -> str | None:
        """A Thinker that works on the event loop itself."""
        return self.answer(question)
