"""Moves, and the sets of them that a state offers."""

import sys
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, Self, TypeAlias

from spookbox.core.wording import one_of, quoted


class IllegalMove(ValueError):
    """A move was refused. The message says why, and the state is unchanged."""


class UnknownMove(IllegalMove):
    """The text is no move of this game in any position."""


class Move(str):
    """A move is its notation, so it equals, hashes and prints as that text.

    `kind` is the first word. `args` is what the rest means to the rules, worked out once so that
    playing a move never parses it.
    """

    __slots__ = ("args", "kind", "parts")

    kind: str
    args: tuple[Any, ...]
    parts: tuple[Any, ...]
    """The kind and the arguments together, for a `match` statement to take apart."""

    def __new__(cls, notation: str, *args: Any) -> Self:
        move = super().__new__(cls, notation)
        move.kind = sys.intern(notation.partition(" ")[0])
        move.args = args
        move.parts = move.kind, *args
        return move

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        return type(self), (str(self), *self.args)


Choices: TypeAlias = Sequence[Move]
"""The moves that are open at some point. Built once, shared between states and never changed.

They are few, so a search through them is quicker than a dict for each, which would not stay in the
processor's cache.
"""


def choices(*groups: Iterable[Move]) -> Choices:
    return tuple(chain(*groups))


def without(pile: Choices, drawn: Move) -> Choices:
    """What is left of a shuffled pile once one outcome has been drawn from it."""
    rest = [*pile]
    rest.remove(drawn)
    return rest


def first_wrong_word(text: str, known: Iterable[Move]) -> str:
    """Say where `text` parts from the notation of all `known` moves."""
    words = text.split(" ")
    candidates = [move.split(" ") for move in known]
    right = 0
    while right < len(words) and (
        fitting := [move for move in candidates if move[right : right + 1] == [words[right]]]
    ):
        candidates = fitting
        right += 1

    so_far = quoted(" ".join(words[:right]))
    expected = [move[right] for move in candidates if len(move) > right]
    if not expected:
        return f"nothing comes after {so_far}"
    place = f"after {so_far} comes" if right else "a move starts with"
    found = f", not {quoted(words[right])}" if right < len(words) else ""
    return f"{place} {one_of(expected)}{found}"
