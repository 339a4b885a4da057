"""Draws any game's picture with Rich."""

from itertools import groupby

from rich.console import Console
from rich.style import Style
from rich.text import Text

from spookbox.forms.text import SIGNS, Picture

# The terminal's own palette, which suits its background whether that is dark or light.
# Rich knows the other colours by our names.
_STYLES = {"plain": "none", "grey": "dim", "blue": "bright_blue", "purple": "magenta"}


def rendered(picture: Picture, console: Console) -> Text:
    """The picture as text to print, in ASCII if the console's encoding has no lines and blocks."""
    stand_ins = SIGNS if console.options.ascii_only or console.legacy_windows else {}
    rows = []
    for glyphs in picture:
        row = Text()
        for (colour, filled), run in groupby(glyphs, lambda glyph: (glyph.colour, glyph.filled)):
            characters = "".join(stand_ins.get(each.character, each.character) for each in run)
            row.append(characters, Style.parse(_STYLES.get(colour, colour)) + Style(reverse=filled))
        rows.append(row)
    return Text("\n", no_wrap=True, overflow="crop").join(rows)
