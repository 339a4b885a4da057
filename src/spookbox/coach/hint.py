"""The helper that suggests a move. It is an expert who has witnessed what the seat has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from spookbox.bots.knowledge_bot import KnowledgeBot
from spookbox.core.game import Game
from spookbox.core.moves import Move
from spookbox.core.observers import caught_up
from spookbox.core.state import Event, View

_Expert = TypeVar("_Expert", bound=KnowledgeBot[Any])


@dataclass(frozen=True)
class Hinter(Generic[_Expert]):
    expert: type[_Expert]
    advise: Callable[[_Expert, View, Sequence[Move]], Mapping[str, object]]
    """Gives a `move`, its `reason`, and whether it `rests_on_secret`.

    The last shows as a curtain, so it must follow from what everyone has witnessed.
    """

    def __call__(self, game: Game, seat: int, events: Sequence[Event]) -> Mapping[str, object]:
        """The hint, or nothing if the seat is not to move."""
        expert = caught_up(self.expert(game, seat, seed=0), events)
        # All games that fit the events have the same view and moves, so any of them will do.
        state = expert.knowledge.sample(Random(0))
        if state.actor != seat:
            return {}
        return self.advise(expert, state.view(seat), state.legal_moves())
