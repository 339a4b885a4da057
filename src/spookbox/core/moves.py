"""Moves, and the sets of them that a state offers."""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, Self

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

    __slots__ = ("args", "kind")

    kind: str
    args: tuple[Any, ...]

    def __new__(cls, notation: str, *args: Any) -> Self:
        move = super().__new__(cls, notation)
        move.kind = sys.intern(notation.partition(" ")[0])
        move.args = args
        return move

    @property
    def parts(self) -> tuple[Any, ...]:
        """The kind and the arguments together, for a `match` statement to take apart."""
        return self.kind, *self.args

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        return type(self), (str(self), *self.args)


class Choices(Mapping[Any, Move]):
    """Moves in order, each found by its notation. Built once, shared and never changed."""

    __slots__ = ("by_notation", "in_order")

    def __init__(self, moves: Iterable[Move]) -> None:
        # The same moves twice, because a list is quicker to hand out and a dict to search.
        self.in_order: Collection[Move] = list(moves)
        self.by_notation: dict[Any, Move] = {move: move for move in self.in_order}

    def __getitem__(self, notation: str) -> Move:
        return self.by_notation[notation]

    def __iter__(self) -> Iterator[Move]:
        return iter(self.in_order)

    def __len__(self) -> int:
        return len(self.in_order)


class Pile(Choices):
    """What is left of a deck while it is dealt. It shrinks, so each state has its own."""

    __slots__ = ()

    def __init__(self, deck: Choices) -> None:
        self.in_order = self.by_notation = deck.by_notation.copy()


def choices(*groups: Iterable[Move]) -> Choices:
    return Choices(chain(*groups))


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
