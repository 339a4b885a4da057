"""The helper that shows what a seat knows of the tiles."""

from collections.abc import Sequence
from typing import TypedDict

from spookbox.core.observers import caught_up
from spookbox.core.state import Event

from ..knowledge import TileKnowledge
from ..rules.game import PeekAndPush


class Note(TypedDict):
    cell: str
    tile: str


class Notebook(TypedDict):
    """The face-down tiles that a seat knows."""

    notes: list[Note]


def notebook(game: PeekAndPush, seat: int, events: Sequence[Event]) -> Notebook:
    knowledge = caught_up(TileKnowledge(game, seat), events)
    return {
        "notes": [
            {"cell": cell, "tile": str(knowledge.faces[piece])}
            for cell, piece in zip(game.grid.cell_names, knowledge.layout, strict=True)
            if piece in knowledge.faces and piece not in knowledge.face_up
        ]
    }
