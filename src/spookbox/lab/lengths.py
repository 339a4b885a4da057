"""How long games are, in players' moves."""

from bisect import bisect_left
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import ceil, sqrt
from typing import NamedTuple

from spookbox.lab.rates import Estimate, deviations
from spookbox.lab.tally import Tally


class Lengths(NamedTuple):
    mean: Estimate
    p10: int
    median: int
    p90: int
    longest: int
    counts: Mapping[int, int]
    """How many games had each length."""


def lengths(tally: Tally, move_limit: int) -> Lengths:
    """The lengths in a tally whose deals all have the same number of games."""
    counts = dict(sorted(tally.lengths.items()))
    moves, games_so_far = list(counts), list(accumulate(counts.values()))
    p10, median, p90 = (
        moves[bisect_left(games_so_far, ceil(Fraction(tenths, 10) * tally.games))]
        for tenths in (1, 5, 9)
    )
    return Lengths(_mean(tally, move_limit), p10, median, p90, moves[-1], counts)


def _mean(tally: Tally, move_limit: int) -> Estimate:
    """The interval goes by deals, since the games of one share their luck."""
    deals = tally.deals.total()
    total = sum(moves * games for moves, games in tally.lengths.items())
    mean = total / tally.games
    if deals == 1:
        return Estimate(mean, 1, move_limit)
    variance = (tally.squared_moves - Fraction(total**2, deals)) / (deals - 1)
    reach = deviations() * sqrt(variance * deals) / tally.games
    return Estimate(mean, max(mean - reach, 1), min(mean + reach, move_limit))
