"""What a seat knows of the tiles."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TypeAlias

from spookbox.core.knowledge import Knowledge, deal_the_rest, name_the_last
from spookbox.core.state import Event

from .rules.game import PeekAndPush
from .rules.grid import Tile

Piece: TypeAlias = int
"""A tile as anyone can follow it with the eye, face unseen: the cell that it was dealt to."""


class TileKnowledge(Knowledge):
    game: PeekAndPush

    def __init__(self, game: PeekAndPush, seat: int | None) -> None:
        super().__init__(game, seat)
        self._pieces = range(len(game.grid.tiles))
        self._cell_named, self._tile_named = game.grid.cell_named, game.grid.tile_named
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
        return self.layout[self._cell_named[cell_name]]

    def _learn(self, event: Event) -> None:
        kind, faces, cell_named = event["kind"], self.faces, self._cell_named
        if kind in ("peek", "push"):
            self._actions += 1
            if not self._actions % self.game.actions_per_turn:
                self.quiet_turns += 1
        match kind:
            case "peek":
                piece = self.layout[cell_named[event["cell"]]]
                if "secret" in event:
                    faces[piece] = self._tile_named[event["secret"]["tile"]]
                self._show({piece}, [self.known_to[event["actor"]]])
            case "push":
                self.layout = self.game.grid.slides[event["move"]](self.layout)
                piece = self.layout[cell_named[event["cells"][0]]]
                faces[piece] = self._tile_named[event["tile"]]
                if event["face_up"]:
                    self.face_up.add(piece)
                else:
                    self.face_up.discard(piece)
                self._show({piece}, self.known_to)
            case "declare":
                line = set()
                for step, cell in enumerate(event["cells"]):
                    line.add(piece := self.layout[cell_named[cell]])
                    faces[piece] = self._tile_named[event["tiles"][step]]
                self.face_up |= line
                self._show(line, self.known_to)

    def _show(self, pieces: set[Piece], audience: Sequence[set[Piece]]) -> None:
        all_but_one = len(self.layout) - 1
        if len(self.faces) == all_but_one:
            name_the_last(self._pieces, self.faces, self.game.grid.tiles)
        for known in audience:
            if not pieces <= known:
                self.quiet_turns = 0
                known |= pieces
                if len(known) == all_but_one:
                    known.update(self._pieces)

    def _draw_secrets(self, rng: Random) -> Mapping[str, Iterator[str]]:
        tiles = deal_the_rest(self._pieces, self.faces, self.game.grid.tiles, rng)
        return {"deal": (f"deal {tile}" for tile in tiles)}
