"""How well the review's chances foretell the winner, on bots' games that no fit has seen.

Run it with: python benchmarks/review.py
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from sampling import MOMENTS_A_GAME, moments

from spookbox.coach.commentator import softmax
from spookbox.games import GAMES

SEEDS = range(1_000_000, 1_000_400)
FIFTHS = range(5)


class Forecast(NamedTuple):
    seed: int
    fifth: int
    chances: Sequence[float]
    result: Sequence[float]


def forecasts(name: str) -> list[Forecast]:
    weights = GAMES[name].commentator.weights()
    return [
        Forecast(seed, tenth * len(FIFTHS) // MOMENTS_A_GAME, softmax(features, weights), result)
        for seed in SEEDS
        for tenth, features, result in moments(name, seed)
    ]


def brier(chances: Sequence[float], result: Sequence[float]) -> float:
    return fmean((chance - share) ** 2 for chance, share in zip(chances, result, strict=True))


def margin(values: Sequence[tuple[int, float]]) -> float:
    """Half the 95% interval of a mean. Values of one game share a result, so count as one."""
    mean = fmean(value for _, value in values)
    by_game = dict.fromkeys(SEEDS, 0.0)
    for seed, value in values:
        by_game[seed] += value - mean
    return 1.96 * sqrt(sum(error**2 for error in by_game.values())) / len(values)


def calibration(sample: Sequence[Forecast], fifth: int) -> str:
    said = [
        (seed, chance, share)
        for seed, _, chances, result in sample
        for chance, share in zip(chances, result, strict=True)
        if min(int(chance * len(FIFTHS)), FIFTHS[-1]) == fifth
    ]
    _, chances, shares = zip(*said, strict=True)
    error = margin([(seed, share - chance) for seed, chance, share in said])
    return f"{100 * fmean(chances):.0f} → {100 * fmean(shares):.0f} ± {100 * error:.0f}"


def scores(sample: Sequence[Forecast]) -> list[str]:
    def ours(each: Forecast) -> float:
        return brier(each.chances, each.result)

    def constant(each: Forecast) -> float:
        return brier([1 / len(each.result)] * len(each.result), each.result)

    gains = [(each.seed, constant(each) - ours(each)) for each in sample]
    return [
        f"{fmean(map(constant, sample)):.3f}",
        *(f"{fmean(ours(each) for each in sample if each.fifth == n):.3f}" for n in FIFTHS),
        f"{fmean(gain for _, gain in gains):.3f} ± {margin(gains):.3f}",
    ]


def table(heads: Sequence[str], rows: dict[str, list[str]]) -> None:
    print(f"| game | {' | '.join(heads)} |\n{'|---' * (len(heads) + 1)}|")
    for name, cells in rows.items():
        print(f"| {GAMES[name].game.title} | {' | '.join(cells)} |")
    print()


if __name__ == "__main__":
    samples = {name: forecasts(name) for name, entry in GAMES.items() if entry.commentator}
    table(
        [f"said {20 * n}–{20 * n + 20}%" for n in FIFTHS],
        {name: [calibration(sample, n) for n in FIFTHS] for name, sample in samples.items()},
    )
    table(
        ["constant guess", "first fifth", "second", "third", "fourth", "last", "gain overall"],
        {name: scores(sample) for name, sample in samples.items()},
    )
