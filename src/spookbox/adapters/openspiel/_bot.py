"""Spookbox's bots as OpenSpiel's."""

from functools import partial
from typing import Any

import pyspiel

from spookbox import games
from spookbox.adapters.openspiel._game import SpielGame
from spookbox.adapters.openspiel._state import SpielState
from spookbox.core.wording import quoted


class SpielBot(pyspiel.Bot):
    """Reads its seat's events from the state that it is shown, so it need be told of no move."""

    def __init__(self, level: str, seat: int, seed: int) -> None:
        super().__init__()
        self._seat = seat
        self._make = partial(games.make_bot, level, seed=seed)

    def player_id(self) -> int:
        return self._seat

    def restart_at(self, state: SpielState) -> None:
        pass

    def step(self, state: SpielState) -> int:
        log, seat = state._log, self._seat
        if log.state.actor != seat:
            raise ValueError(f"this bot plays seat {seat}, which is not to act")
        bot = log.observer(self._make, seat)
        move = bot.choose(log.state.view(seat), log.state.legal_moves())
        return state.get_game()._actions.numbers[move]


def make_bot(level: str, game: Any, seat: int, seed: int = 0) -> pyspiel.Bot:
    """`spookbox.make_bot` for a game from `pyspiel.load_game`."""
    if not isinstance(game, SpielGame):
        raise ValueError(
            f"game must be one of Spookbox's from pyspiel.load_game, not {quoted(game)}"
        )
    games.make_bot(level, game._game, seat, seed)  # Refuses a bad level, seat or seed at once.
    return SpielBot(level, seat, seed)
