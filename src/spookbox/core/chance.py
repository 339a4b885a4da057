"""Chance for those who drive a game. The rules themselves hold no random numbers."""

from random import Random

from spookbox.core.moves import Move
from spookbox.core.state import State


def draw(state: State, rng: Random) -> Move:
    """Pick chance's next move by its odds, without making it."""
    odds = state.chance_odds()
    return rng.choices(list(odds), weights=list(odds.values()))[0]
