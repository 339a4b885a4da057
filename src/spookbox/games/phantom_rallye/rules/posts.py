"""Posts, and sets of them as bit masks."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

from spookbox.core.cells import cell_name

Colour: TypeAlias = Literal["red", "yellow", "green", "blue"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

MAX_SIDE = 10

Post: TypeAlias = int
"""Row × MAX_SIDE + column on every board, so that a post's number and name always go together."""

Posts: TypeAlias = int
"""A set of posts, with bit `post` set for each."""

POST_NAMES = tuple(cell_name(row, column) for row in range(MAX_SIDE) for column in range(MAX_SIDE))
POST_BY_NAME = {name: post for post, name in enumerate(POST_NAMES)}


def together(posts: Iterable[Post]) -> Posts:
    return sum(1 << post for post in set(posts))


def each(posts: Posts) -> list[Post]:
    """The posts of a set in reading order."""
    found = []
    while posts:
        last = posts.bit_length() - 1
        found.append(last)
        posts ^= 1 << last
    return found[::-1]


def names(posts: Posts) -> list[str]:
    return [POST_NAMES[post] for post in each(posts)]
