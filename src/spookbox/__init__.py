"""Three tabletop games of memory and deduction. The names listed here are the public ones."""

from spookbox.core.game import Game
from spookbox.core.moves import IllegalMove, Move
from spookbox.core.state import CHANCE, State
from spookbox.games import load, replay

__all__ = ["CHANCE", "Game", "IllegalMove", "Move", "State", "load", "replay"]
