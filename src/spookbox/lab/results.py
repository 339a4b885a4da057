"""What a match came to, and how sure that is."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Rotation(NamedTuple):
    """The games that were played with one run of luck, with the bots moved on a seat each time."""

    games: int
    wins: tuple[int, ...]
    draws: int


class Results:
    """Bots are numbered in the order given. A shared win counts for each winner."""

    def __init__(self, bots: int) -> None:
        self._bots = bots
        self._rotations = Counter[Rotation]()

    def add(self, rotations: Iterable[Rotation]) -> None:
        self._rotations.update(rotations)

    @property
    def games(self) -> int:
        return sum(rotation.games * times for rotation, times in self._rotations.items())

    @property
    def draws(self) -> int:
        return sum(rotation.draws * times for rotation, times in self._rotations.items())

    def wins(self, bot: int) -> int:
        return sum(rotation.wins[bot] * times for rotation, times in self._rotations.items())

    def score(self, bot: int) -> float:
        """The share of games won, with a draw split evenly between the bots."""
        return (self.wins(bot) + self.draws / self._bots) / self.games

    def interval(self, bot: int) -> tuple[float, float]:
        """Wilson's 95% interval for the score.

        The games of a rotation share their luck, so they are not independent. They count as the
        number of independent games that would vary as much as the rotations did.
        """
        score = self.score(bot)
        spread = sum(
            times * (wins[bot] + draws / self._bots - score * games) ** 2
            for (games, wins, draws), times in sorted(self._rotations.items())
        )
        # One imagined rotation of independent games keeps a few like results from seeming certain.
        variance = score * (1 - score)
        independent = variance * (self.games + self._bots)
        gain = independent / (spread + variance * self._bots) if variance else 1
        size = self.games * gain

        centre = score + _Z**2 / (2 * size)
        margin = _Z * sqrt(variance / size + (_Z / (2 * size)) ** 2)
        scale = 1 + _Z**2 / size
        return max(0, (centre - margin) / scale), min(1, (centre + margin) / scale)
