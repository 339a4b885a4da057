"""Three tabletop games of memory and deduction. The names listed here are the public ones."""

from spookbox.bots.bot import Bot
from spookbox.core.game import Game
from spookbox.core.moves import IllegalMove, Move
from spookbox.core.state import CHANCE, State
from spookbox.games import load, make_bot, play, replay

__all__ = [
    "CHANCE",
    "Bot",
    "Game",
    "IllegalMove",
    "Move",
    "State",
    "load",
    "make_bot",
    "play",
    "replay",
]
