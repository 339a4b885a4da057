"""The one driver of a game: it makes the moves of chance and of the bots."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from random import Random
from typing import Protocol, TypeAlias, cast

from spookbox.core.moves import Move
from spookbox.core.observers import Observer
from spookbox.core.state import CHANCE, Event, State, View

Luck: TypeAlias = Callable[[], float]
"""Gives one number from 0 up to 1 for each move of chance. What a seed gives is a promise."""


class Player(Observer, Protocol):
    """All that a game asks of a bot. It need not be a `Bot`."""

    def choose(self, view: View, legal: list[Move], /) -> str: ...


class Driver:
    """Plays on in `state` itself. The moves of a seat without a bot are the caller's to `apply`."""

    def __init__(self, state: State, luck: Luck, bots: Mapping[int, Player]) -> None:
        self.state = state
        self._luck = luck
        self._bots = bots

    def apply(self, move: str) -> None:
        """Make a move and tell the bots, or raise IllegalMove and change nothing."""
        self.state.apply(move)
        for seat in self._bots:
            self._bots[seat].observe(cast(Event, self.state.event(seat)))

    def step(self) -> Move:
        """Make the move of chance, or of the bot, that is to act."""
        state = self.state
        if isinstance(seat := state.actor, int):
            choice = self._bots[seat].choose(state.view(seat), state.legal_moves())
            self.apply(choice)
            return Move(str(choice))
        move = state.chance_move(self._luck())
        self.apply(move)
        return move

    def play_on(self) -> list[Move]:
        """Step until the game is over or a seat without a bot is to act, and list the moves."""
        moves = []
        while self.state.actor == CHANCE or self.state.actor in self._bots:
            moves.append(self.step())
        return moves


def play_out(state: State, bots: Iterable[Player], seed: int) -> None:
    """Play a new state to the end, with `seed` for chance.

    Each seat has its own die, and each pile its own shuffle. So with the same seed a seat has the
    same luck whoever sits in it, and swapping the bots round cancels much of that luck.
    """

    @cache
    def generator(kind: str, roller: int | None) -> Random:
        return Random(f"chance {seed:x} {kind} {roller}")

    def luck() -> float:
        return generator(state.legal_moves()[0].kind, state.roller).random()

    Driver(state, luck, dict(enumerate(bots))).play_on()


def own_seed(seed: int, seat: int) -> int:
    """The seed for somebody's own bot, in a game that has `seed` for chance.

    Given chance's seed, a bot that tried a game out with it would be dealt the true secrets. This
    one also differs between seats, and is small enough for any library's generator.
    """
    return Random(f"bot {seed:x} {seat}").getrandbits(31)
