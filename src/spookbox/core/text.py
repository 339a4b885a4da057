"""A game in words and glyphs, for the terminal and for rendering to pixels."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from spookbox.core.state import Event, View


class Glyph(NamedTuple):
    character: str
    colour: str = "plain"


Picture: TypeAlias = Sequence[Sequence[Glyph]]


class TextForm(NamedTuple):
    draw: Callable[[Any, View], Picture]
    """Turns a game's view into rows of glyphs. A game's pictures all have one size."""

    tell: Callable[[Event], str]
    """Says what happened."""


def as_text(picture: Picture) -> str:
    return "\n".join("".join(glyph.character for glyph in row).rstrip() for row in picture)
