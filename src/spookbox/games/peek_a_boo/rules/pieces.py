"""The ring of spaces and what stands and lies on it."""

from typing import Literal, NamedTuple, TypeAlias, get_args

Space: TypeAlias = int
Colour: TypeAlias = Literal["black", "red", "blue", "yellow"]
Symbol: TypeAlias = Literal["moon", "star", "bat", "key"]

SPACES = range(1, 17)
START_SPACES = (1, 5, 9, 13)
COLOURS: tuple[Colour, ...] = get_args(Colour)
SEARCH_CARDS: tuple[Symbol, ...] = get_args(Symbol)
"""The symbol that each seat searches for."""

TOKENS_TO_UNMASK = 4

NUMBERS = (1, 2, 3)
"""The faces of the die that are not a ghost."""


class Token(NamedTuple):
    symbol: Symbol
    colour: Colour

    def __str__(self) -> str:
        return f"{self.symbol}-{self.colour}"


TOKENS = tuple(Token(symbol, colour) for symbol in SEARCH_CARDS for colour in COLOURS)


class Figure(NamedTuple):
    """What is under a sheet."""

    is_ghost: bool
    candle: Colour


def either_way(space: Space, steps: int) -> tuple[Space, Space]:
    """The spaces that lie `steps` away round the ring: clockwise, and the other way."""
    return (space - 1 + steps) % len(SPACES) + 1, (space - 1 - steps) % len(SPACES) + 1
