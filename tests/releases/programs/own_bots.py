"""A user's bots. Unlike the built-in ones, they pick the same moves in every release."""

from random import Random

import spookbox


def pick(legal, rng):
    """Any kind of move, and any move of that kind. A declaration ends the game, so it is rare."""
    kinds = sorted({move.split()[0] for move in legal})
    if "declare" in kinds and rng.random() < 0.9:
        kinds.remove("declare")
    kind = kinds[int(rng.random() * len(kinds))]
    moves = sorted(move for move in legal if move.split()[0] == kind)
    return moves[int(rng.random() * len(moves))]


class Wanderer:
    def __init__(self, game, seat, seed):
        self.rng = Random(seed)

    def observe(self, event):
        pass

    def choose(self, view, legal):
        return pick(legal, self.rng)


class Decider(spookbox.Bot):
    def decide(self, view, moves, rng):
        return pick(moves, rng)


class Teller(Wanderer):
    """Prints its seed and all the luck that it witnesses, which a match does not keep."""

    def __init__(self, game, seat, seed):
        super().__init__(game, seat, seed)
        self.name, self.count = f"told {seat}:{seed}", 0

    def observe(self, event):
        self.count += 1
        tile = (event.get("secret") or event).get("tile")
        token = (event.get("found") or {}).get("token")
        print(self.name, self.count, event.get("move"), tile, token, event.get("candle"))


class Quitter(Wanderer):
    def choose(self, view, legal):
        return pick(legal, self.rng) if self.rng.random() < 0.8 else "give up"
