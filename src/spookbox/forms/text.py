"""A game in glyphs and words, for the terminal and for rendering to pixels."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from spookbox.core.state import CHANCE, Event, View

Colour: TypeAlias = Literal["plain", "grey", "red", "yellow", "green", "blue", "purple", "cyan"]

MAX_WIDTH, MAX_HEIGHT = 50, 17
"""The largest picture that leaves room for the news and the choices on a screen of 80×24."""

THIN, DOUBLE = "╭─╮│╰╯", "╔═╗║╚╝"
SIGNS = dict(zip(f"{THIN}{DOUBLE}░●○·►", "+-+|++#=####:*o.>", strict=True))
"""What a picture may hold beside ASCII, each with the character that stands in for it."""


class Glyph(NamedTuple):
    """One cell of a picture. Its character must say all: the rest only helps the eye."""

    character: str
    colour: Colour = "plain"
    filled: bool = False


Picture: TypeAlias = Sequence[Sequence[Glyph]]


class Canvas:
    """A picture in the making. Columns and rows count from the top left."""

    def __init__(self, width: int, height: int) -> None:
        self.picture = [[Glyph(" ")] * width for _ in range(height)]

    def write(
        self, x: int, y: int, text: str, colour: Colour = "plain", *, filled: bool = False
    ) -> int:
        """Write one line, and return the column after it."""
        for column, character in enumerate(text, start=x):
            self.picture[y][column] = Glyph(character, colour, filled)
        return x + len(text)

    def box(
        self, x: int, y: int, width: int, height: int, colour: Colour, lines: str = THIN
    ) -> None:
        top_left, across, top_right, down, bottom_left, bottom_right = tuple(lines)
        self.write(x, y, top_left + across * (width - 2) + top_right, colour)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, down + " " * (width - 2) + down, colour)
        self.write(x, y + height - 1, bottom_left + across * (width - 2) + bottom_right, colour)


def as_text(picture: Picture) -> str:
    return "\n".join("".join(glyph.character for glyph in row).rstrip() for row in picture)


def tell_notation(event: Event) -> str:
    """Tell any game's event by its notation, which will do if the table shows the rest."""
    who = "Chance" if event["actor"] == CHANCE else f"Seat {event['actor']}"
    secrets = "".join(f" The {key} is {value}." for key, value in event.get("secret", {}).items())
    return f"{who} plays {event.get('move', 'in secret')}.{secrets}"


class TextForm(NamedTuple):
    draw: Callable[[Any, View], Picture]
    """Turns a game and a view into rows of glyphs. All pictures of that game have one size."""

    tell: Callable[[Event], str] = tell_notation
    """Says what happened, with the secret if the event has one. Empty if it is no news."""
