"""Shares of a tally's games, and how sure they are."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from spookbox.lab.tally import Tally

CONFIDENCE = 0.95

IMAGINED_DEALS = 4
"""Deals of independent games, added so that a few like results do not seem certain.

Two similar bots split most deals evenly. With fewer, their interval holds the truth too seldom.
"""

_DECIMALS = 4


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def as_json(self) -> dict[str, float]:
        # Adding zero turns -0.0 into 0.0.
        return {key: round(each, _DECIMALS) + 0.0 for key, each in self._asdict().items()}


def deviations(confidence: float = CONFIDENCE) -> float:
    """How many standard errors an interval reaches to either side."""
    return NormalDist().inv_cdf((1 + confidence) / 2)


class Proportion:
    """A share of tries, from deals that are each given as hits, tries, and how often that was."""

    def __init__(self, deals: Iterable[tuple[Fraction | int, Fraction | int, int]]) -> None:
        self._deals = Counter[tuple[Fraction | int, Fraction | int]]()
        for hits, tries, times in deals:
            self._deals[hits, tries] += times
        self.hits = sum(hits * times for (hits, _), times in self._deals.items())
        self.tries = sum(tries * times for (_, tries), times in self._deals.items())

    def estimate(self, confidence: float = CONFIDENCE) -> Estimate:
        """The share, with Wilson's interval.

        The games of a deal share their luck, so they are not independent. They count as the number
        of independent games that would vary as much as the deals did.
        """
        share = Fraction(self.hits, self.tries)
        variance = share * (1 - share)
        spread = sum(
            times * (hits - share * tries) ** 2 for (hits, tries), times in self._deals.items()
        )
        imagined = IMAGINED_DEALS * max(tries for _, tries in self._deals)
        independent = variance * (self.tries + imagined)
        size = self.tries * (independent / (spread + variance * imagined) if variance else 1)

        z = deviations(confidence)
        centre = share + z**2 / (2 * size)
        margin = z * sqrt(variance / size + (z / (2 * size)) ** 2)
        scale = 1 + z**2 / size
        low = (centre - margin) / scale if share > 0 else 0.0
        high = (centre + margin) / scale if share < 1 else 1.0
        return Estimate(float(share), low, high)


def win_rate(tally: Tally, bot: int, rival: int | None = None) -> Proportion:
    """How often a seat that the bot took won, perhaps only in lineups with one rival."""
    return Proportion(
        (
            sum(wins for each, wins in zip(deal.lineup, deal.wins, strict=True) if each == bot),
            deal.games * deal.lineup.count(bot),
            times,
        )
        for deal, times in tally.deals.items()
        if bot in deal.lineup and (rival is None or rival in deal.lineup)
    )


def bot_share(tally: Tally, bot: int) -> Proportion:
    """A bot's win rate in a match of one lineup, with each draw split evenly."""
    return Proportion(
        (deal.wins[bot] + Fraction(deal.draws, len(deal.lineup)), deal.games, times)
        for deal, times in tally.deals.items()
    )


def draw_rate(tally: Tally) -> Proportion:
    return Proportion((deal.draws, deal.games, times) for deal, times in tally.deals.items())


def place_share(tally: Tally, place: int) -> Proportion:
    """The share of the points that went to one place in the order of play, from 0."""
    return Proportion((points[place], sum(points), times) for points, times in tally.places.items())
