"""Bots' games of every kind, on which the review's chances are fitted and then checked."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from spookbox.coach.commentator import Features, shares
from spookbox.core.game import Game
from spookbox.core.options import Choice
from spookbox.games import GAMES, configure, play

MOMENTS_A_GAME = 10

# Few people play like `expert`.
_LEVELS = (*("easy", "normal", "hard") * 3, "expert")


class Moment(NamedTuple):
    tenth: int
    """The tenth of the game in which it lies, from 0."""
    features: Sequence[Features]
    result: Sequence[float]


def moments(name: str, seed: int) -> Iterator[Moment]:
    """One running position from each tenth of a game, with options and levels drawn by `seed`."""
    commentator_type = GAMES[name].commentator
    if commentator_type is None:
        raise ValueError(f"{name} has no review")
    rng = Random(f"sample {name} {seed}")
    game = _any_set_up(name, commentator_type.usual_options, rng)
    finished = play(game, [rng.choice(_LEVELS) for _ in range(game.players)], seed)
    moves = finished.record()["moves"]

    state, commentator = game.new_state(), commentator_type(game)
    dealing = state.copy()
    start = 0
    while not isinstance(dealing.actor, int):
        dealing.apply(moves[start])
        start += 1
    done = 0
    for tenth in range(MOMENTS_A_GAME):
        version = start + int((tenth + rng.random()) / MOMENTS_A_GAME * (len(moves) - start))
        for move in moves[done:version]:
            state.apply(move)
            commentator.observe(state)
        done = version
        yield Moment(tenth, commentator.features(state), shares(finished))


def _any_set_up(name: str, usual: Sequence[tuple[str, Sequence[object]]], rng: Random) -> Game:
    rules = GAMES[name].game
    options: dict[str, object] = {
        option.name: rng.choice(option.values)
        for option in rules.known_options
        if isinstance(option, Choice)
    }
    options |= {option: rng.choice(values) for option, values in usual}
    return configure(name, rng.choice(rules.player_counts), options)
