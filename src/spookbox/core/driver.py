"""A whole game between bots."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Protocol

from spookbox.core.chance import draw
from spookbox.core.moves import Move
from spookbox.core.state import Event, State, View


class Player(Protocol):
    """All that a game asks of a bot. It need not be a `Bot`."""

    def observe(self, event: Event, /) -> object: ...
    def choose(self, view: View, legal: list[Move], /) -> str: ...


def own_seed(seed: int, seat: int) -> int:
    """The seed for somebody's own bot, in a game that has `seed` for chance.

    Given chance's seed, a bot that tried a game out with it would be dealt the true secrets. This
    one also differs between seats, and is small enough for any library's generator.
    """
    return Random(f"bot {seed:x} {seat}").getrandbits(31)


def play_out(state: State, bots: Sequence[Player], seed: int) -> None:
    """Play a new state to the end, with `seed` for chance.

    Each seat has its own die, and each pile its own shuffle. So with the same seed a seat has the
    same luck whoever sits in it, and swapping the bots round cancels much of that luck.
    """

    @cache
    def luck(kind: str, seat: int | None) -> Random:
        return Random(f"chance {seed:x} {kind} {seat}")

    roller = None
    while (actor := state.actor) is not None:
        legal = state.legal_moves()
        if isinstance(actor, int):
            move = bots[actor].choose(state.view(actor), legal)
        else:
            move = draw(state, luck(legal[0].kind, roller))
        state.apply(move)
        roller = actor if move == "roll" else None
        for seat, bot in enumerate(bots):
            event = state.event(seat)
            assert event is not None
            bot.observe(event)
