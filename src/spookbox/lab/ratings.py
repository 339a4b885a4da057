"""Bradley-Terry ratings on the Elo scale.

In a game, each seat's chance of the point is in proportion to its bot's strength. That is Bradley
and Terry's model for two seats, and Luce's extension of it for more.
"""

from math import log

from spookbox.core.extras import needing
from spookbox.lab.rates import IMAGINED_DEALS, Estimate, deviations
from spookbox.lab.tally import Tally

with needing("lab"):
    import numpy as np
    from numpy.typing import NDArray

MEAN_RATING = 1500
_ELO = 400 / log(10)
"""A lead of 400 means odds of ten to one."""

_CLOSE_ENOUGH = 1e-9


def ratings(tally: Tally, bots: int) -> list[Estimate]:
    """A rating for each of two or more bots, which have all met."""
    seats, points, times = _deals(tally, bots)
    games = points.sum(axis=1)

    def expected(strengths: NDArray[np.float64]) -> NDArray[np.float64]:
        weights = seats * np.exp(strengths)
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    def inverse_information(chances: NDArray[np.float64]) -> NDArray[np.float64]:
        weighted = chances.T * times * games
        information = np.diag(weighted.sum(axis=1)) - weighted @ chances
        # Only differences can be known, so the matrix is singular until the mean is pinned.
        return np.linalg.inv(information + 1 / bots) - 1 / bots

    # Newton's method, with short steps so that it cannot overshoot.
    strengths = np.zeros(bots)
    for _ in range(200):
        chances = expected(strengths)
        surprises = points - games[:, None] * chances
        inverse = inverse_information(chances)
        step = inverse @ (times @ surprises)
        if (longest := abs(step).max()) < _CLOSE_ENOUGH:
            break
        strengths += step / max(longest, 1)

    # The games of a deal are not independent, so the error comes from how the deals varied.
    spread = (surprises.T * times) @ surprises
    imagined = IMAGINED_DEALS * games.max() / tally.games
    errors = np.sqrt(np.diag(inverse @ spread @ inverse + imagined * inverse) / (1 + imagined))
    return [
        Estimate(*(float(MEAN_RATING + _ELO * (strength + way * reach)) for way in (0, -1, 1)))
        for strength, reach in zip(strengths, deviations() * errors, strict=True)
    ]


def _deals(tally: Tally, bots: int) -> tuple[NDArray[np.float64], ...]:
    """A row for each kind of deal: each bot's seats, each bot's points, and how often it came."""
    rows = [
        (deal.lineup, [float(each) for each in deal.points], float(times))
        for deal, times in sorted(tally.deals.items())
    ]
    # Each bot also plays an imagined game with an even result, spread over its lineups. Otherwise
    # the rating of a bot that wins every game would be infinite.
    lineups = sorted({deal.lineup for deal in tally.deals})
    per_bot = sum(0 in lineup for lineup in lineups)
    for lineup in lineups:
        rows += [(lineup, won, 1 / per_bot / len(lineup)) for won in np.eye(len(lineup)).tolist()]

    return (
        np.array([np.bincount(lineup, minlength=bots) for lineup, _, _ in rows], float),
        np.array([np.bincount(lineup, points, minlength=bots) for lineup, points, _ in rows]),
        np.array([times for _, _, times in rows]),
    )
