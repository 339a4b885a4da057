"""The table in glyphs, and the moves in words."""

from spookbox.core.text import Glyph, TextForm

TEXT = TextForm(
    draw=lambda game, view: [[*map(Glyph, view["phase"].ljust(20))]],
    tell=lambda event: event["kind"],
)
