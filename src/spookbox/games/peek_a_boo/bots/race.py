"""Peek-a-Boo! boiled down to a race between two players, small enough to solve outright.

The race knows how many tokens and how much knowledge each player lacks, but not where anything
is. `scripts/solve-race` works out the chance of winning in each of its positions.
"""

import struct
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple, TypeAlias

from ..rules.pieces import SPACES, TOKENS_TO_UNMASK

TABLE_FILE = "race.bin"
_CERTAIN = 0xFFFF

# The chance that a number takes some figure to a given space. A player's face-up tokens are harder
# to get at, because the rival keeps the figures away from them.
_IN_REACH = 0.45
_IN_REACH_DESPITE_RIVAL = 0.3


class Lack(NamedTuple):
    """The tokens that a player still needs."""

    hidden: int
    face_up: int


ALL_LAID_BACK = Lack(0, TOKENS_TO_UNMASK)


class Doubt(NamedTuple):
    """How many figures might be the ghost, and how many colours each player thinks possible."""

    figures: int
    colours: int
    rivals_colours: int

    def after_a_child(self) -> "Doubt":
        return Doubt(*(max(1, count - 1) for count in self))


class Race(NamedTuple):
    """A position as the player who is to move sees it."""

    mine: Lack
    theirs: Lack
    blanks: int
    """Face-down tokens that are of use to neither."""
    doubt: Doubt

    def passed_on(self) -> "Race":
        figures, colours, rivals_colours = self.doubt
        return Race(self.theirs, self.mine, self.blanks, Doubt(figures, rivals_colours, colours))

    @property
    def face_down(self) -> int:
        return self.mine.hidden + self.theirs.hidden + self.blanks


WinChances: TypeAlias = Mapping[Race, float]
"""The chance of winning for a player who is about to roll."""


class Landings(NamedTuple):
    """The chance of winning after landing on each kind of space, or 0 if there is none."""

    own: float
    face_down: float
    elsewhere: float


def races() -> Iterator[Race]:
    """Every position, those near the end first."""
    counts = range(1, TOKENS_TO_UNMASK + 1)
    lacks = [Lack(hidden, count - hidden) for count in counts for hidden in range(count + 1)]
    doubts = [
        *(Doubt(1, n, n) for n in counts),
        *(Doubt(n, n, n) for n in (2, 3, 4)),
        *(doubt for n in (2, 3) for doubt in (Doubt(1, 1, n), Doubt(1, n, 1))),
    ]
    blanks = range(len(SPACES) - 2 * TOKENS_TO_UNMASK + 1)
    return map(Race._make, product(lacks, lacks, blanks, doubts))


def pack(table: WinChances) -> bytes:
    return b"".join(struct.pack("<H", round(table[race] * _CERTAIN)) for race in races())


@cache
def solved() -> WinChances:
    values = struct.iter_unpack("<H", files(__package__).joinpath(TABLE_FILE).read_bytes())
    return {race: value / _CERTAIN for race, (value,) in zip(races(), values, strict=True)}


def before_the_roll(race: Race, table: WinChances) -> float:
    """One turn of looking ahead. The solved table is the one that this leaves as it is."""
    options = landings(race, table)
    plain = len(SPACES) - race.face_down - race.mine.face_up
    out_of_reach = (
        (1 - _IN_REACH_DESPITE_RIVAL) ** race.mine.face_up,
        (1 - _IN_REACH) ** race.face_down,
        (1 - _IN_REACH) ** plain,
    )
    total, unplaced = 0.0, 1.0
    for chance, missed in sorted(zip(options, out_of_reach, strict=True), reverse=True):
        total += chance * unplaced * (1 - missed)
        unplaced *= missed
    return (after_a_ghost(race, table) + total / (1 - unplaced)) / 2


def after_a_ghost(race: Race, table: WinChances) -> float:
    """The joker goes anywhere. A check before it is free, but the rival sees the mirror too."""

    def joker(doubt: Doubt) -> float:
        return max(landings(race._replace(doubt=doubt), table))

    return max(joker(race.doubt), _at_the_mirror(race.doubt, joker, joker))


def landings(race: Race, table: WinChances) -> Landings:
    def then(
        mine: Lack = race.mine, theirs: Lack = race.theirs, blanks: int = race.blanks
    ) -> float:
        return 1 - table[Race(mine, theirs, blanks, race.doubt).passed_on()]

    def collect(left: Lack) -> float:
        return then(mine=left) if any(left) else max(then(mine=Lack(0, 1)), _unmask(race, table))

    mine, theirs = race.mine, race.theirs
    own = collect(Lack(mine.hidden, mine.face_up - 1)) if mine.face_up else 0
    turned = 0.0
    if mine.hidden:
        turned += mine.hidden * collect(Lack(mine.hidden - 1, mine.face_up))
    if theirs.hidden:
        turned += theirs.hidden * then(theirs=Lack(theirs.hidden - 1, theirs.face_up + 1))
    if race.blanks:
        turned += race.blanks * then(blanks=race.blanks - 1)
    return Landings(own, turned / max(1, race.face_down), then())


def _unmask(race: Race, table: WinChances) -> float:
    def fail(doubt: Doubt) -> float:
        return 1 - table[race._replace(mine=ALL_LAID_BACK, doubt=doubt).passed_on()]

    def name(doubt: Doubt) -> float:
        right = 1 / doubt.colours
        return right + (1 - right) * fail(doubt.after_a_child()._replace(colours=1))

    return name(race.doubt) if race.doubt.figures == 1 else _at_the_mirror(race.doubt, name, fail)


def _at_the_mirror(
    doubt: Doubt, if_ghost: Callable[[Doubt], float], if_child: Callable[[Doubt], float]
) -> float:
    """Hold up a figure that has not been seen yet."""
    child = if_child(doubt.after_a_child())
    if doubt.figures == 1:
        return child
    return child + (if_ghost(doubt._replace(figures=1)) - child) / doubt.figures
