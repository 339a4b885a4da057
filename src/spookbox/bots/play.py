"""A whole game between bots."""

from collections.abc import Sequence
from functools import cache
from random import Random

from spookbox.bots.bot import Bot
from spookbox.core.chance import draw
from spookbox.core.game import Game
from spookbox.core.state import State


def play_out(game: Game, bots: Sequence[Bot], seed: int) -> State:
    """Play to the end, with `seed` for chance.

    Each seat has its own die, and each pile its own shuffle. So with the same seed a seat has the
    same luck whoever sits in it, and swapping the bots round cancels much of that luck.
    """

    @cache
    def luck(kind: str, seat: int | None) -> Random:
        return Random(f"chance {seed:x} {kind} {seat}")

    state = game.new_state()
    roller = None
    while (actor := state.actor) is not None:
        legal = state.legal_moves()
        if isinstance(actor, int):
            move = bots[actor].choose(state.view(actor), legal)
        else:
            move = draw(state, luck(legal[0].kind, roller))
        state.apply(move)
        roller = actor if move == "roll" else None
        for bot in bots:
            bot.observe(state.event(bot.seat))
    return state
