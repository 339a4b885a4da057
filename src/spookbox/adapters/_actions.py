"""Moves as numbers. The numbers are public, so the order of a game's `moves` may never change."""

from functools import lru_cache
from operator import index
from typing import Any

from spookbox.core.game import Game
from spookbox.core.moves import IllegalMove, Move, UnknownMove, first_wrong_word
from spookbox.core.wording import quoted


class Numbering:
    """Counts some moves from 0."""

    def __init__(self, moves: list[Move]) -> None:
        self.moves = moves
        self.numbers: dict[str, int] = {move: number for number, move in enumerate(moves)}

    def __len__(self) -> int:
        return len(self.moves)

    def move(self, action: Any) -> Move:
        """The move with this number, which may be one of numpy's integers."""
        try:
            number = -1 if isinstance(action, bool) else index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.moves):
            raise IllegalMove(
                f"an action is a whole number from 0 to {len(self) - 1}, not {quoted(action)}"
            )
        return self.moves[number]

    def number(self, move: object) -> int:
        if not isinstance(move, str):
            raise UnknownMove(f"{quoted(move)} is not a move: a move is text")
        if move not in self.numbers:
            reason = first_wrong_word(move, self.moves)
            raise UnknownMove(f"{quoted(move)} is not an action: {reason}")
        return self.numbers[move]


@lru_cache(maxsize=4096)
def mask_of(numbering: Numbering, legal: tuple[Move, ...]) -> bytes:
    """A one at the number of each legal move. The same choices come up again and again."""
    mask, numbers = bytearray(len(numbering)), numbering.numbers
    for move in legal:
        mask[numbers[move]] = 1
    return bytes(mask)


def actions_of(game: Game) -> Numbering:
    """The players' moves."""
    return Numbering([move for move in game.moves if move.kind not in game.chance_kinds])


def outcomes_of(game: Game) -> Numbering:
    """Chance's moves, which count from 0 too."""
    return Numbering([move for move in game.moves if move.kind in game.chance_kinds])
