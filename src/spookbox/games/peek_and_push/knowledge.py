"""What a seat knows of the tiles, and the notebook that shows it."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TypeAlias, TypeVar

from spookbox.bots.knowledge import Knowledge, deal_the_rest, name_the_last
from spookbox.core.state import Event
from spookbox.games.peek_and_push import sight
from spookbox.games.peek_and_push.grid import Cell, Tile
from spookbox.games.peek_and_push.rules import PeekAndPush

Piece: TypeAlias = int
"""A tile as anyone can follow it with the eye, face unseen: the cell that it was dealt to."""

_T = TypeVar("_T")


def slid(layout: Sequence[_T], cells: Sequence[Cell]) -> tuple[_T, ...]:
    """What lies in each cell after a push along `cells`."""
    after = list(layout)
    for step, cell in enumerate(cells):
        after[cell] = layout[cells[step - 1]]
    return tuple(after)


class TileKnowledge(Knowledge):
    game: PeekAndPush

    def __init__(self, game: PeekAndPush, seat: int | None) -> None:
        super().__init__(game, seat)
        self._pieces = range(len(game.grid.tiles))
        self._tile_named = {str(tile): tile for tile in game.grid.tiles}
        self._actions = 0

        self.layout: tuple[Piece, ...] = tuple(self._pieces)
        """The piece in each cell."""
        self.faces: dict[Piece, Tile] = {}
        """The faces that this seat has seen or can deduce."""
        self.face_up: set[Piece] = set()
        self.known_to: tuple[set[Piece], ...] = (set(), set())
        """The pieces whose face each seat knows. Everyone sees where a player peeks."""

    @property
    def turn_starts(self) -> bool:
        return not self._actions % self.game.actions_per_turn

    def piece_on(self, cell_name: str) -> Piece:
        return self.layout[self.game.grid.cell_names.index(cell_name)]

    def _learn(self, event: Event) -> None:
        match event["kind"]:
            case "peek":
                self._count_action()
                tile = event.get("secret", {}).get("tile")
                self._show(self.piece_on(event["cell"]), tile, to=[event["actor"]])
            case "push":
                self._count_action()
                cells = [self.game.grid.cell_names.index(name) for name in event["cells"]]
                self.layout = slid(self.layout, cells)
                self._turn_over(self.layout[cells[0]], event["tile"], face_up=event["face_up"])
            case "declare":
                for cell, tile in zip(event["cells"], event["tiles"], strict=True):
                    self._turn_over(self.piece_on(cell), tile, face_up=True)

    def _count_action(self) -> None:
        self._actions += 1
        if self.turn_starts:
            self.quiet_turns += 1

    def _turn_over(self, piece: Piece, tile: str, *, face_up: bool) -> None:
        self._show(piece, tile, to=[0, 1])
        if face_up:
            self.face_up.add(piece)
        else:
            self.face_up.discard(piece)

    def _show(self, piece: Piece, tile: str | None, to: Sequence[int]) -> None:
        if tile is not None:
            self.faces[piece] = self._tile_named[tile]
            name_the_last(self._pieces, self.faces, self.game.grid.tiles)
        for known in (self.known_to[seat] for seat in to):
            if piece not in known:
                self.quiet_turns = 0
                known.add(piece)
            if len(known) == len(self._pieces) - 1:
                known.update(self._pieces)

    def _draw_secrets(self, rng: Random) -> Mapping[str, Iterator[str]]:
        tiles = deal_the_rest(self._pieces, self.faces, self.game.grid.tiles, rng)
        return {"deal": (f"deal {tile}" for tile in tiles)}


def notebook(game: PeekAndPush, seat: int, events: Sequence[Event]) -> sight.Notebook:
    knowledge = TileKnowledge.after(game, seat, events)
    return {
        "notes": [
            {"cell": cell, "tile": str(knowledge.faces[piece])}
            for cell, piece in zip(game.grid.cell_names, knowledge.layout, strict=True)
            if piece in knowledge.faces and piece not in knowledge.face_up
        ]
    }
