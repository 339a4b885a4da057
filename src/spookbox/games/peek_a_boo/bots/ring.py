"""The tokens on the ring as a player reads them from the view, and where the figures can get to."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, Self

from spookbox.core.state import View

from ..rules.pieces import NUMBERS, TOKENS_TO_UNMASK, Space, either_way


class Ring(NamedTuple):
    face_down: frozenset[Space]
    face_up: tuple[frozenset[Space], ...]
    """For each seat, where its tokens lie face up."""
    hidden: tuple[int, ...]
    """For each seat, how many of its tokens are still face down."""

    @classmethod
    def in_view(cls, view: View) -> Self:
        tokens, seats = view["tokens"], view["seats"]
        shown = [token for token in tokens if token["face_up"]]
        face_up = tuple(
            frozenset(t["space"] for t in shown if t["token"].startswith(seat["symbol"]))
            for seat in seats
        )
        hidden = tuple(
            TOKENS_TO_UNMASK - len(seat["tokens"]) - len(spaces)
            for seat, spaces in zip(seats, face_up, strict=True)
        )
        return cls(frozenset(t["space"] for t in tokens if not t["face_up"]), face_up, hidden)


@cache
def reach(figures: frozenset[Space]) -> tuple[frozenset[Space], ...]:
    """For each number of the die, the spaces on which some figure could land."""
    return tuple(
        frozenset(space for figure in figures for space in either_way(figure, steps))
        for steps in NUMBERS
    )


def numbers_that_reach(figures: Iterable[Space], spaces: frozenset[Space]) -> int:
    return sum(not spaces.isdisjoint(landings) for landings in reach(frozenset(figures)))
