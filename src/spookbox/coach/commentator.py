"""What a game's folder adds to a review: an eye for who is ahead, and for what a move was."""

import json
import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from spookbox.coach.remarks import Reasons, Remark
from spookbox.core.game import Game
from spookbox.core.knowledge import Knowledge
from spookbox.core.moves import Move
from spookbox.core.state import Event, State, View

_Knowledge = TypeVar("_Knowledge", bound=Knowledge)

Features: TypeAlias = Mapping[str, float]
"""What speaks for or against one seat. A feature that is left out is 0."""


class Commentator(ABC, Generic[_Knowledge]):
    """Follows a game with one eye on the secrets, and one on what each seat knew."""

    knowledge_type: type[_Knowledge]
    reasons: ClassVar[Reasons]
    """All that it can say."""
    usual_options: ClassVar[Sequence[tuple[str, Sequence[object]]]] = ()
    """For an option that is no plain choice, the values that the weights are fitted on."""
    hidden_keys: ClassVar[Sequence[str]] = ()
    """The keys of a view that hold something back until the game is over."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.knowledge = [self.knowledge_type(game, seat) for seat in range(game.players)]

    def observe(self, state: State) -> None:
        """Witness the move that has led to `state`."""
        for knowledge in self.knowledge:
            if event := state.event(knowledge.seat):
                knowledge.observe(event)

    @abstractmethod
    def features(self, state: State) -> Sequence[Features]:
        """One set for each seat, in a running game that has been observed up to `state`."""

    @abstractmethod
    def remark(self, seat: int, move: Move, before: State, event: Event) -> Remark | None:
        """What is worth saying of a player's move, which has not been observed yet."""

    def remark_on_roll(self, after: State, event: Event, gain: float) -> Remark | None:
        """What is worth saying of a roll of the die, which raised its seat's chance by `gain`."""
        return None

    def secrets(self, state: State) -> View:
        """The hidden_keys part of the view, as it would be if the game were broken off now."""
        broken_off = state.copy()
        broken_off.actor = None
        view = broken_off.view(None) if self.hidden_keys else {}
        return {key: view[key] for key in self.hidden_keys}

    def chances(self, state: State) -> list[float]:
        if state.winners is not None:
            return shares(state)
        return softmax(self.features(state), self.weights())

    @classmethod
    def weights(cls) -> Mapping[str, float]:
        return _read_weights(cls)

    @classmethod
    def weights_file(cls) -> Traversable:
        """What each feature is worth. `scripts/fit-chances` writes it."""
        return files(cls.__module__.rpartition(".")[0]) / "chances.json"


def shares(finished: State) -> list[float]:
    """The result as chances: the winners split it, and in a draw all seats do."""
    seats = range(finished.game.players)
    winners = finished.winners or seats
    return [(seat in winners) / len(winners) for seat in seats]


def softmax(seats: Sequence[Features], weights: Mapping[str, float]) -> list[float]:
    merits = [sum(weights[name] * value for name, value in seat.items()) for seat in seats]
    odds = [math.exp(merit - max(merits)) for merit in merits]
    return [each / sum(odds) for each in odds]


@cache
def _read_weights(commentator: type[Commentator[Any]]) -> Mapping[str, float]:
    weights: Mapping[str, float] = json.loads(commentator.weights_file().read_text("utf-8"))
    return weights
