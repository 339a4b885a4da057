"""The machine in glyphs, and the moves in words."""

from collections.abc import Iterable, Mapping
from typing import Any

from spookbox.core.cells import column_name
from spookbox.core.state import Event, View
from spookbox.forms.text import Canvas, Colour, Picture, TextForm

from ..rules.board import Board, Card
from ..rules.game import PhantomRallye
from ..rules.gears import neighbours
from ..rules.posts import MAX_SIDE, POST_BY_NAME, Post, Posts, each, together

CRANK, GHOST = "[+]", "{@}"

_WIDTH = 48
_TRACK_LENGTH = 8
_ROOMY_ROWS, _ROOMY_COLUMNS = 6, 7


class _Layout:
    """Where the posts of a board go. A small board has room for a line between its rows."""

    def __init__(self, board: Board) -> None:
        posts = each(sum(board.posts.values()))
        self.rows = 1 + max(post // MAX_SIDE for post in posts)
        self.columns = 1 + max(post % MAX_SIDE for post in posts)
        self.roomy = self.rows <= _ROOMY_ROWS and self.columns <= _ROOMY_COLUMNS
        self._across = 6 if self.roomy and board.lattice == "square" else 4
        self._down = 2 if self.roomy else 1
        self._indent = self._across // 2 if board.lattice == "triangle" else 0
        self.width = self.centre(self.columns - 1)[0] + self._indent + 4
        self.height = self.centre((self.rows - 1) * MAX_SIDE)[1] + 2

    def centre(self, post: Post) -> tuple[int, int]:
        row, column = divmod(post, MAX_SIDE)
        return 4 + column * self._across + row % 2 * self._indent, 1 + row * self._down


def draw_board(board: Board, card: Card | None = None, gears: Posts = 0) -> Picture:
    """A board in its frame. A free post is its colour's letter, and a gear is that in brackets."""
    layout = _Layout(board)
    canvas = Canvas(layout.width, layout.height)
    _draw_machine(canvas, layout, board, card, gears)
    return canvas.picture


def draw(game: PhantomRallye, view: View) -> Picture:
    layout = _Layout(game.board)
    canvas = Canvas(_WIDTH, layout.height + 2 + (game.players + 1) // 2)
    plan = view["card"]
    card = Card(POST_BY_NAME[plan["crank"]], _posts(plan["ghosts"])) if plan else None
    _draw_machine(canvas, layout, game.board, card, _posts(view["gears"]))
    _draw_supplies(canvas, layout.height, view)
    for seat in range(game.players):
        _draw_track(canvas, seat % 2 * _WIDTH // 2, layout.height + 2 + seat // 2, seat, game, view)
    return canvas.picture


def _posts(names: Iterable[str]) -> Posts:
    return together(POST_BY_NAME[name] for name in names)


def _gear(colour: str) -> str:
    return f"({colour[0].upper()})"


def _draw_machine(
    canvas: Canvas, layout: _Layout, board: Board, card: Card | None, gears: Posts
) -> None:
    canvas.box(1, 0, layout.width - 1, layout.height, "grey")
    for column in range(layout.columns):
        # Where every other row is indented, the letters below the board are for those rows.
        for post, y in ((column, 0), (column + MAX_SIDE, layout.height - 1)):
            canvas.write(layout.centre(post)[0] - 1, y, f" {column_name(column)} ")
    for row in range(layout.rows):
        canvas.write(0, layout.centre(row * MAX_SIDE)[1], f"{row + 1:2}")

    wheels = gears | (card.purple_wheels if card else 0)
    for post in each(wheels):
        for other in each(neighbours(board.lattice, 1 << post) & wheels):
            if other > post:
                _draw_mesh(canvas, layout, post, other)

    for colour, posts in board.posts.items():
        for post in each(posts):
            x, y = layout.centre(post)
            if gears >> post & 1:
                canvas.write(x - 1, y, _gear(colour), colour, filled=True)
            elif card and card.purple_wheels >> post & 1:
                wheel = CRANK if post == card.crank else GHOST
                canvas.write(x - 1, y, wheel, "purple", filled=True)
            else:
                canvas.write(x, y, colour[0], colour)


def _draw_mesh(canvas: Canvas, layout: _Layout, post: Post, later: Post) -> None:
    """Join two wheels whose teeth would be seen to touch on the table."""
    (x, y), (later_x, later_y) = layout.centre(post), layout.centre(later)
    if y == later_y:
        canvas.write(x, y, "─" * (later_x - x))
    elif layout.roomy:
        link = "│" if x == later_x else "\\" if x < later_x else "/"
        canvas.write((x + later_x) // 2, y + 1, link)


def _draw_supplies(canvas: Canvas, y: int, view: View) -> None:
    if view["card"]:
        x = canvas.write(2, y, f"card {view['card']['number']:<3}")
        for wheel, meaning in ((CRANK, " crank  "), (GHOST, " ghost")):
            x = canvas.write(canvas.write(x, y, wheel, "purple"), y, meaning)
    x = canvas.write(2, y + 1, "spare   ")
    for colour, count in view["spare"].items():
        x = canvas.write(x, y + 1, f"{_gear(colour)}{count}  ", colour if count else "grey")
    if face := view["die"]:
        ink: Colour = face if face in view["spare"] else "plain"
        canvas.write(canvas.write(x + 1, y + 1, "die "), y + 1, f" {face} ", ink, filled=True)


def _draw_track(canvas: Canvas, x: int, y: int, seat: int, game: PhantomRallye, view: View) -> None:
    space = view["scores"][seat]
    figures = f" {space}/{game.track}"
    length = _TRACK_LENGTH + 6 - len(f" {game.track}/{game.track}")
    behind = space * (length - 1) // game.track
    x = canvas.write(x, y, f"{'►' if view['turn'] == seat else ' '} seat {seat} ")
    x = canvas.write(x, y, "─" * behind + "●", "cyan")
    canvas.write(canvas.write(x, y, "·" * (length - 1 - behind), "grey"), y, figures)


def tell(event: Event) -> str:
    who = f"Seat {event['actor']}"
    match event:
        case {"kind": "card", "card": {"number": number}}:
            return f"Card {number} starts a new round."
        case {"kind": "die", "seat": seat, "face": "arrow", "cranking": cranking}:
            return f"Seat {seat} rolls the arrow: {_outcome(cranking)}."
        case {"kind": "die", "seat": seat, "face": "bat"}:
            return f"Seat {seat} rolls the bat."
        case {"kind": "place", "colour": colour, "target": target}:
            return f"{who} puts {colour} on {target}."
        case {"kind": "move", "colour": colour, "origin": origin, "target": target}:
            return f"{who} moves {colour} from {origin} to {target}."
        case {"kind": "crank", "cranking": cranking}:
            return f"{who} cranks: {_outcome(cranking)}."
        case {"kind": "stop"}:
            return f"{who} stops."
    return ""  # A colour on the die is in the picture, and then in the gear that is built.


def _outcome(cranking: Mapping[str, Any]) -> str:
    if cranking["jammed"]:
        return "the wheels jam"
    turning = ("no ghost turns", "one ghost turns", "two ghosts turn", "all three ghosts turn")
    onwards = f", {cranking['spaces']} forward" if cranking["spaces"] else ""
    return turning[len(cranking["ghosts"])] + onwards


TEXT = TextForm(draw, tell)
