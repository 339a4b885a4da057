"""How fast the rules play and copy, beside OpenSpiel's games in C++.

Run it with: python benchmarks/rules.py
"""

import platform
from collections.abc import Callable, Mapping
from functools import partial
from importlib.metadata import version
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import Any, TypeAlias

import pyspiel

import spookbox
from spookbox.games import GAMES

ROUNDS = 12
SECONDS_A_ROUND = 0.3
MID_GAME = 60

Work: TypeAlias = Callable[[], int]
"""Does a batch of something, and says how many of it."""


def ours(game: spookbox.Game, rng: Random) -> int:
    state, steps = game.new_state(), 0
    while state.actor is not None:
        state.apply(rng.choice(state.legal_moves()))
        steps += 1
    return steps


def theirs(game: Any, rng: Random) -> int:
    """The same loop, in OpenSpiel's words."""
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        steps += 1
    return steps


def theirs_lean(game: Any, rng: Random) -> int:
    """A harder peer, which saves one of its three calls into C++."""
    state, steps = game.new_initial_state(), 0
    while actions := state.legal_actions():
        state.apply_action(rng.choice(actions))
        steps += 1
    return steps


def ours_without_declarations(game: spookbox.Game, rng: Random) -> int:
    """A declaration is drawn again, so the game runs to its move limit. The redraws are timed."""
    state, steps = game.new_state(), 0
    while state.actor is not None:
        moves = state.legal_moves()
        while (move := rng.choice(moves)).kind == "declare":
            pass
        state.apply(move)
        steps += 1
    return steps


def copies(copy: Callable[[], object]) -> int:
    count = 1000
    for _ in range(count):
        copy()
    return count


def mid_game(game: spookbox.Game, rng: Random) -> spookbox.State:
    state = game.new_state()
    for _ in range(MID_GAME):
        state.apply(rng.choice([move for move in state.legal_moves() if move.kind != "declare"]))
    assert state.actor is not None
    return state


def rate(work: Work) -> float:
    done, start = 0, process_time()
    while (seconds := process_time() - start) < SECONDS_A_ROUND:
        for _ in range(10):  # Reading the clock is slow beside a short game.
            done += work()
    return done / seconds


def compare(unit: str, peers: Mapping[str, Work], games: Mapping[str, Work]) -> None:
    """Each round times everyone in turn, so that a busy moment hits a ratio's two sides alike."""
    everyone = {**peers, **games}
    rounds = [{name: rate(work) for name, work in everyone.items()} for _ in range(ROUNDS + 1)]
    del rounds[0]  # It fills the caches.

    print(f"\n| game | {unit} a second |", *(f"against {peer} |" for peer in peers))
    print("|---|--:|" + "--:|" * len(peers))
    for name in everyone:
        cells = [name, f"{round(median(rates[name] for rates in rounds), -3):,.0f}"]
        for peer in peers:
            low, middle, high = quantiles(rates[name] / rates[peer] for rates in rounds)
            cells.append(f"{middle:.2f}× ({low:.2f}–{high:.2f})" if name in games else "")
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    rng = Random(1)
    games = [spookbox.load(name) for name in GAMES]
    print(f"Python {platform.python_version()}, OpenSpiel {version('open_spiel')}")

    pig = pyspiel.load_game("pig")
    pigs = {"`pig`": partial(theirs, pig, rng), "`pig`, lean": partial(theirs_lean, pig, rng)}
    playouts = {game.title: partial(ours, game, rng) for game in games}
    for game in games:
        if any(move.kind == "declare" for move in game.moves):
            title = f"{game.title}, no declarations"
            playouts[title] = partial(ours_without_declarations, game, rng)
    compare("steps", pigs, playouts)

    backgammon = pyspiel.load_game("backgammon").new_initial_state()
    for _ in range(MID_GAME):
        backgammon.apply_action(rng.choice(backgammon.legal_actions()))
    compare(
        "copies",
        {"`backgammon`": partial(copies, backgammon.clone)},
        {game.title: partial(copies, mid_game(game, rng).copy) for game in games},
    )


if __name__ == "__main__":
    main()
