"""Many ways in which the unknown tiles might lie, all looked at in one go.

A set of deals is a bit mask, so asking in which of them a line is ready takes a few operations.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, pairwise, permutations
from math import factorial
from random import Random
from typing import TypeAlias

from ..knowledge import Piece
from ..rules.grid import Tile

DealSet: TypeAlias = int
Pieces: TypeAlias = int
"""A set of pieces, with bit `piece` set for each."""

MOST_DEALS = 2048


@cache
def _shuffles(count: int) -> list[list[DealSet]]:
    """For each place and each of `count` tiles, the deals in which that tile is in that place."""
    orders: list[Sequence[int]]
    if factorial(count) <= MOST_DEALS:
        orders = list(permutations(range(count)))
    else:
        # Each shuffle comes with all its rotations, so every tile is in every place equally often.
        rng = Random(count)
        drawn = [rng.sample(range(count), count) for _ in range(MOST_DEALS // count)]
        orders = [order[cut:] + order[:cut] for order in drawn for cut in range(count)]
    table = [[0] * count for _ in range(count)]
    for deal, order in enumerate(orders):
        for place, tile in enumerate(order):
            table[place][tile] |= 1 << deal
    return table


class Deals:
    """All the deals that fit `faces` if there are few, and an even sample of them if not."""

    def __init__(self, tiles: Sequence[Tile], faces: Mapping[Piece, Tile]) -> None:
        unseen = [tile for tile in tiles if tile not in faces.values()]
        unknown = [piece for piece in range(len(tiles)) if piece not in faces]
        table = _shuffles(len(unseen))
        self.all: DealSet = sum(table[0]) if table else 1

        self._by_face = {piece: {tile: self.all} for piece, tile in faces.items()}
        for piece, row in zip(unknown, table, strict=True):
            self._by_face[piece] = dict(zip(unseen, row, strict=True))
        self._pieces = range(len(tiles))
        self._traits = cache(self._traits_of)
        self._alike = cache(self._where_alike)
        self._runs = cache(self._where_a_run)
        self._common = cache(self._where_common)
        self.ready = cache(self._where_ready)
        self.guessable = cache(self._where_guessable)

    def by_face(self, piece: Piece) -> list[DealSet]:
        """The deals, split by what a look at `piece` would show."""
        return list(self._by_face[piece].values())

    def _traits_of(self, piece: Piece) -> dict[str | int, DealSet]:
        traits: dict[str | int, DealSet] = {}
        for tile, deals in self._by_face[piece].items():
            for trait in tile:
                traits[trait] = traits.get(trait, 0) | deals
        return traits

    def _where_alike(self, one: Piece, other: Piece) -> tuple[DealSet, DealSet]:
        """The deals in which two pieces share their symbol, and those where it is their number."""
        symbol = number = 0
        others = self._traits(other)
        for trait, deals in self._traits(one).items():
            if isinstance(trait, str):
                symbol |= deals & others.get(trait, 0)
            else:
                number |= deals & others.get(trait, 0)
        return symbol, number

    def _where_a_run(self, line: Pieces) -> tuple[DealSet, DealSet]:
        """The deals in which a line is a Run of symbols, and those where it is one of numbers."""
        symbol_twice = number_twice = 0
        for pair in combinations(self._each(line), 2):
            symbol, number = self._alike(*pair)
            symbol_twice |= symbol
            number_twice |= number
        return self.all ^ symbol_twice, self.all ^ number_twice

    def _where_ready(self, line: Pieces) -> DealSet:
        """Runs cover the Sets too, because a Set of symbols is a Run of numbers and vice versa."""
        symbols, numbers = self._runs(line)
        return symbols | numbers

    def _where_guessable(self, line: Pieces, unknown: Pieces) -> DealSet:
        """Where a line with one `unknown` piece is ready, and looks an even chance or better."""
        symbols, numbers = self._runs(line)
        common_symbol, common_number = self._common((line & unknown).bit_length() - 1, unknown)
        return symbols & common_symbol | numbers & common_number

    def _where_common(self, piece: Piece, among: Pieces) -> list[DealSet]:
        """Where half or more of some pieces have this one's symbol, and the same for its number."""
        others = [self._alike(piece, other) for other in self._each(among ^ 1 << piece)]
        common = []
        for trait in zip(*others, strict=True):
            at_least = [self.all] + [0] * (len(others) // 2)
            for alike in trait:
                at_least[1:] = [more | fewer & alike for fewer, more in pairwise(at_least)]
            common.append(at_least[-1])
        return common

    def _each(self, pieces: Pieces) -> list[Piece]:
        return [piece for piece in self._pieces if pieces >> piece & 1]
