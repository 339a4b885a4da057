"""Phantom Rallye boiled down to a race between two players, who know a machine by its gaps."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ..rules.game import SPACES_FOR_A_REPAIR

Gaps: TypeAlias = tuple[int, ...]
Chances: TypeAlias = tuple[float, float]
"""Each player's chance of winning if it is the one to roll."""

NEW_CARD: Gaps = (2, 4, 6)
_LONGEST_RACE = 20
_WIDEST_LEAD = 12

# How many of the four colours narrow a gap of 1, 2, 3 or more, on average.
_HELPFUL_COLOURS = (1.4, 2.3, 2.9, 3.3)


class ToGo(NamedTuple):
    """How many spaces each player is from the goal."""

    mine: int
    theirs: int

    @classmethod
    def nearly(cls, mine: int, theirs: int) -> "ToGo":
        """Far from the goal only the lead matters, so a long race is played as a shorter one."""
        excess = max(0, min(mine, theirs) - _LONGEST_RACE)
        return cls(
            *(min(spaces - excess, _LONGEST_RACE + _WIDEST_LEAD) for spaces in (mine, theirs))
        )


@lru_cache(maxsize=1 << 16)
def chances(gaps: Gaps, to_go: ToGo) -> Chances:
    """An estimate, in which each helpful gear narrows every gap by one."""
    if not any(gaps):
        return _after_scoring(SPACES_FOR_A_REPAIR, NEW_CARD, to_go)
    helpful = _HELPFUL_COLOURS[min(gaps[-1], len(_HELPFUL_COLOURS)) - 1]
    narrower = tuple(max(0, gap - 1) for gap in gaps)
    mine, theirs = after_building(narrower, chances(narrower, to_go))
    return before_the_roll(gaps, to_go, (helpful * mine, helpful * theirs), helpful)


def after_building(gaps: Gaps, rolling: Chances) -> Chances:
    """The builder cranks a machine that works. Otherwise it rolls on or stops, as suits it."""
    mine, theirs = rolling
    return (max(mine, 1 - theirs), max(theirs, 1 - mine)) if any(gaps) else rolling


def before_the_roll(gaps: Gaps, to_go: ToGo, building: Chances, colours: float) -> Chances:
    """Add the six faces up. `building` is the sum over the `colours` that change anything.

    A bat hands the same machine to the other player, so each chance depends on the other one, and
    the two equations are solved together.
    """
    mine, theirs = building
    passes = 2
    if turning := gaps.count(0):
        my_arrow, their_arrow = _after_scoring(turning, gaps, to_go)
        mine, theirs, passes = mine + my_arrow, theirs + their_arrow, 1
    faces = colours + 2  # After any other colour the player just rolls again.
    mine, theirs, scale = mine + passes, theirs + passes, faces**2 - passes**2
    return (faces * mine - passes * theirs) / scale, (faces * theirs - passes * mine) / scale


def _after_scoring(spaces: int, gaps: Gaps, to_go: ToGo) -> Chances:
    """Each player's chance if it is the one to move on, and leaves `gaps` to the other."""
    mine, theirs = to_go
    return (
        1 if spaces >= mine else 1 - chances(gaps, ToGo(mine - spaces, theirs))[1],
        1 if spaces >= theirs else 1 - chances(gaps, ToGo(mine, theirs - spaces))[0],
    )
