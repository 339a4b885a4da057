"""The tiles in glyphs, and the moves in words."""

from spookbox.core.cells import column_name
from spookbox.core.state import Event, View
from spookbox.forms.text import DOUBLE, THIN, Canvas, Colour, Picture, TextForm

from ..rules.game import PeekAndPush
from ..rules.grid import SYMBOLS

_TILE_WIDTH, _TILE_HEIGHT = 7, 3
_MARGIN = 2
_SIDE_WIDTH = 12
_INKS: tuple[Colour, ...] = ("yellow", "cyan", "purple", "green", "red")


def draw(game: PeekAndPush, view: View) -> Picture:
    side = _MARGIN + game.size * _TILE_WIDTH + 1
    canvas = Canvas(side + _SIDE_WIDTH, 1 + game.size * _TILE_HEIGHT)
    for line in range(game.size):
        canvas.write(_MARGIN + line * _TILE_WIDTH + _TILE_WIDTH // 2, 0, column_name(line))
        canvas.write(0, 2 + line * _TILE_HEIGHT, str(line + 1))

    for index, cell in enumerate(view["cells"]):
        row, column = divmod(index, game.size)
        x, y = _MARGIN + column * _TILE_WIDTH, 1 + row * _TILE_HEIGHT
        tile = cell["tile"]
        ink = _INKS[SYMBOLS.index(tile[:-1])] if tile else "blue"
        edge = DOUBLE if cell["cell"] in view["declared"] else THIN
        canvas.box(x, y, _TILE_WIDTH, _TILE_HEIGHT, ink if cell["face_up"] else "grey", edge)
        canvas.write(x + 1, y + 1, f"{tile[:-1]:4}{tile[-1]}" if tile else "░" * 5, ink)

    for seat in range(game.players):
        y = 2 + seat * _TILE_HEIGHT
        canvas.write(side, y, f"{'►' if view['actor'] == seat else ' '} seat {seat}")
        if view["actor"] == seat:
            used = game.actions_per_turn - view["actions_left"]
            canvas.write(side + 2, y + 1, f"{'●' * view['actions_left']}{'○' * used} left", "cyan")
        elif seat in (view["winners"] or ()):
            canvas.write(side + 2, y + 1, "wins", "green")
    return canvas.picture


def tell(event: Event) -> str:
    who = f"Seat {event['actor']}"
    match event:
        case {"kind": "first", "seat": seat}:
            return f"Seat {seat} begins."
        case {"kind": "peek", "cell": cell, "secret": {"tile": tile}}:
            return f"The tile on {cell} is {tile}."
        case {"kind": "peek", "cell": cell}:
            return f"{who} peeks at {cell}."
        case {"kind": "push", "line": line, "direction": direction, "tile": tile}:
            lies = f"{event['cells'][0]}, face {'up' if event['face_up'] else 'down'}"
            return f"{who} pushes {line} {direction}: {tile} falls off and goes to {lies}."
        case {"kind": "declare", "move": move, "tiles": tiles, "right": right}:
            claim = move.removeprefix("declare ")
            return f"{who} declares {claim}: {', '.join(tiles)}. {'Right!' if right else 'Wrong.'}"
    return ""


TEXT = TextForm(draw, tell)
