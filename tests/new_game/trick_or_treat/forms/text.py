"""The street in glyphs."""

from spookbox.core.state import View
from spookbox.forms.text import Canvas, Picture, TextForm

from ..rules.game import TrickOrTreat


def draw(game: TrickOrTreat, view: View) -> Picture:
    canvas = Canvas(3 * len(game.doors), 3)
    for x, door in enumerate(game.doors):
        canvas.box(3 * x, 0, 3, 3, "purple" if door in view["shut"] else "grey")
        sign = "*" if door == view["treat"] else str(door) if door in view["shut"] else " "
        canvas.write(3 * x + 1, 1, sign, "yellow")
    return canvas.picture


TEXT = TextForm(draw)
