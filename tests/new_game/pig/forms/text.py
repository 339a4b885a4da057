"""The points in glyphs."""

from spookbox.core.state import View
from spookbox.forms.text import Canvas, Picture, TextForm

from ..rules.game import Pig


def draw(game: Pig, view: View) -> Picture:
    canvas = Canvas(12, 1 + game.players)
    canvas.write(0, 0, f"At stake: {view['at_stake']:2}", "yellow")
    for seat, score in enumerate(view["scores"]):
        canvas.write(0, 1 + seat, f"Seat {seat}:   {score:2}")
    return canvas.picture


TEXT = TextForm(draw)
