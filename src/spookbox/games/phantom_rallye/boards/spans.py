"""How many more gears it takes to join the ghosts up, if colours and jams are left aside.

This is the Dreyfus-Wagner method for Steiner trees, worked on whole sets of posts at a time.
"""

from collections.abc import Iterator, Sequence

from ..rules.gears import Lattice, neighbours
from ..rules.posts import Posts, each


def spans(lattice: Lattice, ghosts: Posts, wheels: Posts, free: Posts) -> Iterator[Sequence[Posts]]:
    """For 0, 1, 2... new gears on `free` posts: the posts that each group can be joined to.

    A wheel costs nothing. Neither does the post that a chain leads to, so that chains which meet
    on a post can be added up. A group is some of the ghosts, with bit n set for the nth.
    """
    seeds = {1 << n: 1 << ghost for n, ghost in enumerate(each(ghosts))}
    groups = range(1, 1 << len(seeds))
    halves = [[(a, group ^ a) for a in groups if a & group == a < group ^ a] for group in groups]
    posts = wheels | free
    levels: list[list[Posts]] = []
    before = [0] * (len(groups) + 1)
    while True:
        level = [0]
        levels.append(level)
        for group, splits in enumerate(halves, start=1):
            joined = before[group]
            joined |= seeds.get(group, 0) | neighbours(lattice, joined) & posts
            for one, other in splits:
                for cheap, dear in zip(levels, reversed(levels), strict=True):
                    joined |= cheap[one] & dear[other]
            fresh = joined & ~before[group] & wheels
            while fresh:
                fresh = neighbours(lattice, fresh) & posts & ~joined
                joined |= fresh
                fresh &= wheels
            level.append(joined)
        yield level
        before = level
