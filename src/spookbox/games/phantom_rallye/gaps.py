"""How far a machine is from working, as a good player would count it."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from spookbox.games.phantom_rallye.board import GHOSTS, Card
from spookbox.games.phantom_rallye.gears import Lattice, turn_crank
from spookbox.games.phantom_rallye.posts import Posts
from spookbox.games.phantom_rallye.spans import spans

FAR = 17
"""More gears than any box holds."""

JAM = 3
"""About how many gears it takes to clear a jam."""


class Plan(NamedTuple):
    """All that stays the same through a round."""

    lattice: Lattice
    posts: Posts
    card: Card


@lru_cache(maxsize=1 << 14)
def gaps(plan: Plan, gears: Posts) -> tuple[int, ...]:
    """How many more gears it takes to turn one ghost, two, and all three."""
    lattice, posts, card = plan
    wheels = gears | card.purple_wheels
    motion = turn_crank(lattice, card.crank, wheels)
    apart = card.ghosts & ~sum(motion.waves)
    found = [0] * (GHOSTS - apart.bit_count())
    joined = len(found)
    for cost, level in enumerate(islice(spans(lattice, apart, wheels, posts & ~wheels), FAR)):
        for group, reached in enumerate(level):
            if reached >> card.crank & 1:
                found += [cost] * (joined + group.bit_count() - len(found))
        if len(found) == GHOSTS:
            break
    found += [FAR] * (GHOSTS - len(found))
    return tuple(gap + JAM * motion.jammed for gap in found)
