"""What the suite needs to know of each game: one module a game, named like its package.

`at_a_glance(state)`
    What someone who has just walked in could tell: the pieces, and how far whose turn has come. It
    is read off the state, not the view.

`twin(game, moves, actors, seat, rng)`, for a game with secrets
    Moves that differ from `moves` only in what `seat` has not witnessed. That is worked out from
    the notation alone: asking the events would let a leak in them pass for something witnessed.

`VALUES`, for a game with an option that is neither a choice nor a number
    Values to try for each such option.
"""

from importlib import import_module


def witness(name):
    return import_module(f"{__name__}.{name.replace('-', '_')}")


def shuffled(moves, numbers, rng):
    """The moves, with those at `numbers` in a new order."""
    twin = list(moves)
    for number, other in zip(numbers, rng.sample(numbers, len(numbers)), strict=True):
        twin[number] = moves[other]
    return twin
