"""Draws any game's picture as an RGB array, with the font that comes inside Pillow."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from spookbox.forms.text import DOUBLE, THIN, Colour, Glyph, Picture

# Both are even, as video encoders want.
CELL_WIDTH, CELL_HEIGHT = 12, 22

_NIGHT = (24, 22, 43)
_INKS: Mapping[Colour, tuple[int, int, int]] = {
    "plain": (238, 234, 224),
    "grey": (116, 112, 142),
    "red": (248, 106, 100),
    "yellow": (250, 208, 84),
    "green": (112, 208, 124),
    "blue": (104, 160, 250),
    "purple": (192, 136, 244),
    "cyan": (104, 216, 222),
}

# Shapes are drawn larger and then shrunk, which smooths their edges.
_ZOOM = 4
_WIDTH, _HEIGHT = CELL_WIDTH * _ZOOM, CELL_HEIGHT * _ZOOM
_X, _Y = _WIDTH // 2, _HEIGHT // 2
_FONT_SIZE = 17 * _ZOOM

# In a box of 3×3 cells, the column and the row of each of the characters that boxes are made of.
_PLACES_IN_A_BOX = ((0, 0), (1, 0), (2, 0), (0, 1), (0, 2), (2, 2))


def pixels(picture: Picture) -> NDArray[np.uint8]:
    """An array of shape (height, width, 3), with a margin of one cell's width all round."""
    margin = (CELL_WIDTH, CELL_WIDTH)
    rows = np.vstack([np.hstack([_cell(glyph) for glyph in row]) for row in picture])
    frame = np.empty((rows.shape[0] + sum(margin), rows.shape[1] + sum(margin), 3), np.uint8)
    frame[:] = _NIGHT
    frame[CELL_WIDTH:-CELL_WIDTH, CELL_WIDTH:-CELL_WIDTH] = rows
    return frame


@cache
def _cell(glyph: Glyph) -> NDArray[np.uint8]:
    ink, paper = (_NIGHT, _INKS[glyph.colour]) if glyph.filled else (_INKS[glyph.colour], _NIGHT)
    cell = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
    cell.paste(ink, mask=_shape(glyph.character).resize(cell.size, Image.Resampling.BOX))
    return np.asarray(cell)


def _shape(character: str) -> Image.Image:
    """Pillow's font has no lines or blocks, so those are drawn here."""
    if character in THIN + DOUBLE:
        return _part_of_box(character)
    shape = Image.new("L", (_WIDTH, _HEIGHT))
    pen = ImageDraw.Draw(shape)
    match character:
        case "░":
            pen.rectangle((0, 0, _WIDTH, _HEIGHT), fill=70)
            pen.regular_polygon((_X, _Y, _X * 2 // 3), 4, rotation=45, fill=170)
        case "●" | "○" | "·":
            radius = _X // 3 if character == "·" else _X - _ZOOM
            bounds = (_X - radius, _Y - radius, _X + radius, _Y + radius)
            pen.ellipse(bounds, 0 if character == "○" else 255, outline=255, width=_ZOOM)
        case "►":
            pen.regular_polygon((_X, _Y, _X), 3, rotation=-90, fill=255)
        case _:
            return _letter(character)
    return shape


def _part_of_box(character: str) -> Image.Image:
    lines = THIN if character in THIN else DOUBLE
    half = _ZOOM if lines == THIN else 2 * _ZOOM
    box = Image.new("L", (3 * _WIDTH, 3 * _HEIGHT))
    bounds = (_X - half, _Y - half, box.width - _X + half - 1, box.height - _Y + half - 1)
    ImageDraw.Draw(box).rounded_rectangle(bounds, _X, outline=255, width=2 * half)
    column, row = _PLACES_IN_A_BOX[lines.index(character)]
    return box.crop((column * _WIDTH, row * _HEIGHT, (column + 1) * _WIDTH, (row + 1) * _HEIGHT))


def _letter(character: str) -> Image.Image:
    """The font is proportional, so a wide letter gets a wider image, to be squeezed into a cell."""
    font = ImageFont.load_default(_FONT_SIZE)
    width = max(_WIDTH, round(font.getlength(character)) + _ZOOM)
    shape = Image.new("L", (width, _HEIGHT))
    baseline = (width // 2, _HEIGHT * 3 // 4)
    ImageDraw.Draw(shape).text(baseline, character, 255, font, anchor="ms", stroke_width=1)
    return shape
