"""How wheels mesh, and what turns when the crank does."""

from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeAlias, get_args

from .posts import MAX_SIDE, Post, Posts, together

Lattice: TypeAlias = Literal["square", "triangle"]

_CELLS = range(MAX_SIDE * MAX_SIDE)
_ALL = together(_CELLS)
_NOT_LEFTMOST = together(post for post in _CELLS if post % MAX_SIDE != 0)
_NOT_RIGHTMOST = together(post for post in _CELLS if post % MAX_SIDE != MAX_SIDE - 1)
_INDENTED_ROWS = together(post for post in _CELLS if post // MAX_SIDE % 2 == 1)


def neighbours(lattice: Lattice, posts: Posts) -> Posts:
    """Every cell in which a wheel would mesh with a wheel on one of `posts`."""
    left = (posts & _NOT_LEFTMOST) >> 1
    right = (posts & _NOT_RIGHTMOST) << 1
    across = posts
    if lattice == "triangle":
        # Rows 2, 4, 6... sit half a step to the right, so each post touches two in the next row.
        across |= right & _INDENTED_ROWS | left & ~_INDENTED_ROWS
    return (left | right | across >> MAX_SIDE | across << MAX_SIDE) & _ALL


# A wave is a few wheels, so the same ones come up again and again.
_AROUND_WAVE = {
    lattice: lru_cache(maxsize=4096)(partial(neighbours, lattice)) for lattice in get_args(Lattice)
}


class Motion(NamedTuple):
    """What comes of turning the crank."""

    waves: tuple[Posts, ...]
    """The wheels joined to the crank, by their distance from it. Each wave turns the other way."""

    jammed: bool
    turning: Posts


def turn_crank(lattice: Lattice, crank: Post, wheels: Posts) -> Motion:
    around = _AROUND_WAVE[lattice]
    waves = []
    jammed = False
    wave = joined = 1 << crank
    while wave:
        waves.append(wave)
        touched = around(wave) & wheels
        # Two wheels of one wave turn the same way. If they mesh, they close a ring of odd length.
        if touched & wave:
            jammed = True
        wave = touched & ~joined
        joined |= wave
    return Motion(tuple(waves), jammed, 0 if jammed else joined)
