"""What the levels above `random` share."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from spookbox.bots.bot import Bot
from spookbox.core.game import Game
from spookbox.core.knowledge import Knowledge
from spookbox.core.state import Event

_Knowledge = TypeVar("_Knowledge", bound=Knowledge)
_Option = TypeVar("_Option")

PATIENCE = range(8, 25)
"""How many quiet turns a bot sits out. Each draws its own, so that no seat always blinks first."""


class Evaluation(NamedTuple):
    """What an `expert` makes of a move, from its seat's knowledge alone."""

    chance: float
    """An estimate of the seat's chance of winning after the move, against an equal player."""
    reason: str
    """What the move is for, as one of the few words that each game has for that."""


class KnowledgeBot(Bot, Generic[_Knowledge]):
    """A bot that plays from its seat's `Knowledge`."""

    knowledge_type: type[_Knowledge]

    def __init__(self, game: Game, seat: int, seed: int) -> None:
        super().__init__(game, seat, seed)
        self.knowledge = self.knowledge_type(game, seat)
        self._patience = self._random_for("patience").choice(PATIENCE)

    def observe(self, event: Event | None) -> None:
        super().observe(event)
        if event is not None:
            self.knowledge.observe(event)
            self._notice(event)

    def _notice(self, event: Event) -> None:
        """Take note of an event that `knowledge` has just taken in."""

    @property
    def _restless(self) -> bool:
        """Whether the game has stood still for so long that it is time to take a risk."""
        return self.knowledge.quiet_turns >= self._patience


def best(options: Iterable[_Option], merit: Callable[[_Option], Any], rng: Random) -> _Option:
    """The option of the highest merit. Ties fall at random, so that no corner is a favourite."""
    shuffled = list(options)
    rng.shuffle(shuffled)
    return max(shuffled, key=merit)
