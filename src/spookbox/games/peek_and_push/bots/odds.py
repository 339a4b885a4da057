"""The exact chance that a declaration is right, for someone who knows some of the faces."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from math import comb, prod

from ..knowledge import Piece
from ..rules.grid import PATTERNS, Grid, Pattern, Tile

_SYMBOL, _NUMBER = range(2)


class Odds:
    def __init__(self, grid: Grid, faces: Mapping[Piece, Tile]) -> None:
        self.faces = faces
        self._unseen = set(grid.tiles).difference(faces.values())
        self._values = [{tile[trait] for tile in grid.tiles} for trait in (_SYMBOL, _NUMBER)]
        self._stock = Counter(value for tile in self._unseen for value in tile)

    def of(self, pieces: Sequence[Piece], patterns: Sequence[Pattern] = PATTERNS) -> float:
        """The chance that the pattern holds for a line, or any of the four if all are given."""
        known = [self.faces[piece] for piece in pieces if piece in self.faces]
        hidden = len(pieces) - len(known)
        match patterns:
            case ["same-symbol"]:
                ways = self._sets(known, hidden, _SYMBOL)
            case ["same-number"]:
                ways = self._sets(known, hidden, _NUMBER)
            case ["different-symbols"]:
                ways = self._runs(known, _SYMBOL)
            case ["different-numbers"]:
                ways = self._runs(known, _NUMBER)
            case _:
                # No two tiles are alike, so a Set of symbols is a Run of numbers and vice versa.
                symbols, numbers = self._runs(known, _SYMBOL), self._runs(known, _NUMBER)
                ways = symbols + numbers - (symbols and numbers and self._double_runs(known))
        return ways / comb(len(self._unseen), hidden)

    def _sets(self, known: Sequence[Tile], hidden: int, trait: int) -> int:
        shown = {tile[trait] for tile in known}
        if len(shown) > 1:
            return 0
        return sum(comb(self._stock[value], hidden) for value in shown or self._values[trait])

    def _runs(self, known: Sequence[Tile], trait: int) -> int:
        missing = self._missing(known, trait)
        if len(missing) + len(known) > len(self._values[trait]):
            return 0
        return prod(self._stock[value] for value in missing)

    def _double_runs(self, known: Sequence[Tile]) -> int:
        symbols = self._missing(known, _SYMBOL)
        return sum(
            self._unseen.issuperset(zip(symbols, numbers, strict=True))
            for numbers in permutations(self._missing(known, _NUMBER))
        )

    def _missing(self, known: Iterable[Tile], trait: int) -> set[str | int]:
        return self._values[trait].difference(tile[trait] for tile in known)
