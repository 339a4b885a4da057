"""The 96 ways in which the figures can have been set up, and what a set of them tells."""

from collections import Counter
from functools import cache
from itertools import permutations
from typing import NamedTuple, TypeAlias

from ..rules.pieces import COLOURS, START_SPACES, Colour

Sheet: TypeAlias = int
"""A figure as anyone can follow it with the eye: 0 to 3, in the order in which they started."""

SHEETS = range(len(START_SPACES))


class Disguise(NamedTuple):
    """Who is under which sheet."""

    ghost: Sheet
    candles: tuple[Colour, ...]

    def reflection(self, sheet: Sheet) -> Colour | None:
        return None if sheet == self.ghost else self.candles[sheet]


Disguises: TypeAlias = frozenset[Disguise]
"""Those that fit what somebody knows. All are equally likely."""

ALL: Disguises = frozenset(
    Disguise(ghost, candles) for ghost in SHEETS for candles in permutations(COLOURS)
)


@cache
def reflecting(sheet: Sheet, candle: Colour | None) -> Disguises:
    return frozenset(disguise for disguise in ALL if disguise.reflection(sheet) == candle)


@cache
def ghost_holding(candle: Colour) -> Disguises:
    return frozenset(disguise for disguise in ALL if disguise.candles[disguise.ghost] == candle)


def answers(possible: Disguises) -> Counter[tuple[Sheet, Colour]]:
    """For each way to unmask and name, the number of disguises in which it is right."""
    return Counter((ghost, candles[ghost]) for ghost, candles in possible)


def chance_to_unmask(possible: Disguises) -> float:
    return max(answers(possible).values()) / len(possible)


def reflections(possible: Disguises, sheet: Sheet) -> set[Colour | None]:
    """What a check of a figure might show."""
    return {disguise.reflection(sheet) for disguise in possible}


def ghosts_candles(possible: Disguises) -> list[Colour]:
    return [colour for colour in COLOURS if not possible.isdisjoint(ghost_holding(colour))]
