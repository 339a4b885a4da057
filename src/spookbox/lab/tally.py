"""What games came to. Kinds of result are counted exactly, so a tally stays small."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from spookbox.lab.referee import Outcome

Lineup: TypeAlias = tuple[int, ...]
"""The bots that sit down together, by their numbers, in the order of their seats."""


class Deal(NamedTuple):
    """The games that had one run of luck, with the bots moved on a seat each time.

    `wins` and `points` are in the order of `lineup`. A shared win is a win for each winner. A game
    has one point to give, which is split between its winners, or in a draw between all.
    """

    lineup: Lineup
    games: int
    draws: int
    wins: tuple[int, ...]
    points: tuple[Fraction, ...]


@dataclass
class Tally:
    deals: Counter[Deal] = field(default_factory=Counter)
    places: Counter[tuple[Fraction, ...]] = field(default_factory=Counter)
    """Each deal's points in the order of play, from the seat that moved first."""
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    squared_moves: int = 0
    """The sum over the deals of the square of their moves, for the mean length's interval."""

    @property
    def games(self) -> int:
        return self.endings.total()

    def count(self, lineup: Lineup, outcomes: Sequence[Outcome]) -> None:
        """Count a deal. In its game number `shift`, seat 0 had the bot at `lineup[shift]`."""
        seats = len(lineup)
        wins, points, places = [0] * seats, [Fraction()] * seats, [Fraction()] * seats
        for shift, outcome in enumerate(outcomes):
            sharers = outcome.winners or range(seats)
            for seat in sharers:
                wins[(seat + shift) % seats] += bool(outcome.winners)
                points[(seat + shift) % seats] += Fraction(1, len(sharers))
                places[(seat - outcome.starter) % seats] += Fraction(1, len(sharers))
            self.lengths[outcome.moves] += 1
            self.endings[outcome.ending] += 1
        draws = sum(not outcome.winners for outcome in outcomes)
        self.deals[Deal(lineup, len(outcomes), draws, tuple(wins), tuple(points))] += 1
        self.places[tuple(places)] += 1
        self.squared_moves += sum(outcome.moves for outcome in outcomes) ** 2

    def add(self, other: "Tally") -> None:
        self.deals.update(other.deals)
        self.places.update(other.places)
        self.lengths.update(other.lengths)
        self.endings.update(other.endings)
        self.squared_moves += other.squared_moves
