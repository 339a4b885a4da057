"""What the strongest level adds: it can say how good a move is, and why."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from spookbox.bots.bot import Bot
from spookbox.core.moves import Move
from spookbox.core.state import View


class Evaluation(NamedTuple):
    chance: float
    """An estimate of the seat's chance of winning after the move, against an equal player."""

    reason: str
    """What the move is for, as one of the few words that each game has for that."""


class Evaluator(Bot):
    @abstractmethod
    def evaluate(self, view: View, moves: Sequence[Move]) -> Mapping[Move, Evaluation]:
        """The evaluation of each legal move, from this seat's knowledge alone."""
