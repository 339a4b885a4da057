"""A seat's chance of winning as its turn ends: the solved race, corrected for where things are."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..rules.pieces import Space
from . import race
from .race import Doubt, Lack, Race
from .ring import Ring, reach

# How much of the figures' present places is left by this seat's next turn, after the rival's move.
_LASTING = 0.4


class Rival(NamedTuple):
    seat: int
    doubt: Doubt
    """What this rival and the seat that judges still doubt, the latter first."""


def chance(seat: int, rivals: Sequence[Rival], ring: Ring, figures: frozenset[Space]) -> float:
    """Beating every rival is put together from the odds of beating each one alone."""
    odds_against = 0.0
    for rival in rivals:
        mine = _race(seat, rival, ring)
        duel = 1 - _with_figures_on(figures, mine.passed_on(), ring, rival.seat)
        duel += _LASTING * (_with_figures_on(figures, mine, ring, seat) - race.solved()[mine])
        odds_against += 1 / min(max(duel, 1e-6), 1) - 1
    return 1 / (1 + odds_against)


def chance_after_failing(seat: int, rivals: Sequence[Rival], ring: Ring) -> float:
    table = race.solved()
    races = (_race(seat, rival, ring)._replace(mine=race.ALL_LAID_BACK) for rival in rivals)
    losing = (table[mine.passed_on()] for mine in races)
    return 1 / (1 + sum(loss / max(1 - loss, 1e-6) for loss in losing))


def _race(seat: int, rival: Rival, ring: Ring) -> Race:
    mine, theirs = (Lack(ring.hidden[n], len(ring.face_up[n])) for n in (seat, rival.seat))
    return Race(mine, theirs, len(ring.face_down) - mine.hidden - theirs.hidden, rival.doubt)


def _with_figures_on(figures: frozenset[Space], position: Race, ring: Ring, mover: int) -> float:
    """The mover's chance before rolling, given what each number would let it reach."""
    after_a_ghost, (own, face_down, elsewhere) = _options(position)
    tokens = ring.face_up[mover]
    after_numbers = [
        max(
            0 if spaces.isdisjoint(tokens) else own,
            0 if spaces.isdisjoint(ring.face_down) else face_down,
            elsewhere if spaces - tokens - ring.face_down else 0,
        )
        for spaces in reach(figures)
    ]
    return (after_a_ghost + sum(after_numbers) / len(after_numbers)) / 2


@lru_cache(maxsize=4096)
def _options(position: Race) -> tuple[float, race.Landings]:
    table = race.solved()
    return race.after_a_ghost(position, table), race.landings(position, table)
