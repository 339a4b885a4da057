"""The bots of Peek & Push."""

from collections.abc import Sequence
from random import Random

from spookbox.bots.bot import Bot
from spookbox.core.moves import Move
from spookbox.core.state import View


class Aimless(Bot):
    """Peeks and pushes at random. It never declares, since a blind declarer loses to anything."""

    def decide(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        return rng.choice([move for move in moves if move.kind != "declare"])
