"""The tiles as zeros and ones. A face is its symbol and then its number, each one of `size`."""

from functools import cache

from spookbox.bots.arrays import Arrays, Parts, ones
from spookbox.core.state import Event
from spookbox.games.peek_and_push.grid import Grid
from spookbox.games.peek_and_push.knowledge import TileKnowledge
from spookbox.games.peek_and_push.rules import PeekAndPush


class _Codes:
    """The places and the bits for what an event names."""

    def __init__(self, grid: Grid, size: int) -> None:
        self.cells = {name: cell for cell, name in enumerate(grid.cell_names)}
        self.pushes: dict[str, int] = {push: n for n, push in enumerate(grid.pushes)}
        self.tiles = {tile: n for n, tile in enumerate(grid.tiles)}
        self.faces = [ones(2 * size, n // size, size + n % size) for n in range(size * size)]
        self.face_named = {str(tile): self.faces[n] for tile, n in self.tiles.items()}
        self.back = ones(2 * size)


_codes = cache(_Codes)


class TileArrays(Arrays):
    game: PeekAndPush

    chance_kinds = frozenset({"deal", "first"})
    ignored_kinds = chance_kinds

    @staticmethod
    def parts(game: PeekAndPush) -> Parts:
        cells, face = game.size**2, 2 * game.size
        # The most that a seat can witness is its own action and then the other's whole turn.
        steps = 1 + game.actions_per_turn
        return Parts(
            table={
                "actions_left": (game.actions_per_turn,),
                "face_up": (cells, face),
                "declared": (cells,),
            },
            witnessed={
                "actor": (steps, game.players),
                "peeked": (steps, cells),
                "pushed": (steps, len(game.grid.pushes)),
                "shown": (steps, face),
            },
            deduced={"known": (cells, face), "placed": (cells,), "rival_knows": (cells,)},
        )

    def __init__(self, game: PeekAndPush, seat: int, *, deduce: bool) -> None:
        super().__init__(game, seat, deduce=deduce)
        self._codes = _codes(game.grid, game.size)
        self._actions = self._step = 0
        self._mark("actions_left", game.actions_per_turn - 1)
        if deduce:
            self._knowledge = TileKnowledge(game, seat)

    def act(self) -> None:
        super().act()
        self._step = 0

    def _update_table(self, event: Event) -> None:
        codes, kind = self._codes, event["kind"]
        if kind == "declare":
            self._show_declared("face_up", event)
            for name in event["cells"]:
                self._mark("declared", codes.cells[name])
        elif kind in ("peek", "push"):
            self._actions += 1
            turn = self.game.actions_per_turn
            self._write("actions_left", ones(turn, turn - 1 - self._actions % turn))
            if kind == "push":
                face = codes.face_named[event["tile"]] if event["face_up"] else codes.back
                self._slide(face, event["cells"])

    def _slide(self, fallen: bytes, line: list[str]) -> None:
        bits, width = self._bits, len(fallen)
        face: bytes | bytearray = fallen
        for name in line:
            start = self._at["face_up"] + self._codes.cells[name] * width
            face, bits[start : start + width] = bits[start : start + width], face

    def _show_declared(self, part: str, event: Event) -> None:
        for name, tile in zip(event["cells"], event["tiles"], strict=True):
            self._write(part, self._codes.face_named[tile], self._codes.cells[name])

    def _witness(self, event: Event) -> None:
        codes, step = self._codes, self._step
        match event["kind"]:
            case "peek":
                self._mark("peeked", step * len(codes.cells) + codes.cells[event["cell"]])
                if "secret" in event:
                    self._write("shown", codes.face_named[event["secret"]["tile"]], step)
            case "push":
                self._mark("pushed", step * len(codes.pushes) + codes.pushes[event["move"]])
                self._write("shown", codes.face_named[event["tile"]], step)
            case "declare":
                pass
            case _:
                return
        self._mark("actor", step * self.game.players + self._relative(event["actor"]))
        self._step += 1

    def _deduce(self, event: Event) -> None:
        knowledge, codes = self._knowledge, self._codes
        knowledge.observe(event)
        cell_of = knowledge.layout.index
        known = [codes.back] * len(codes.cells)
        for piece, tile in knowledge.faces.items():
            number = codes.tiles[tile]
            known[cell_of(piece)] = codes.faces[number]
            self._mark("placed", number)
        self._write("known", b"".join(known))

        rival_knows = bytearray(len(known))
        for piece in knowledge.known_to[1 - self.seat]:
            rival_knows[cell_of(piece)] = 1
        self._write("rival_knows", rival_knows)
