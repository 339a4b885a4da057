"""How long `expert` thinks beside `hard`, and how long the solver takes beside brute force.

All times are processor time. Run it with: python benchmarks/bots.py
"""

from collections.abc import Sequence
from itertools import combinations, count
from random import Random
from statistics import quantiles
from time import process_time

import spookbox
from spookbox.core.state import Event, View
from spookbox.games import GAMES
from spookbox.games.phantom_rallye.boards.solver import Solver
from spookbox.games.phantom_rallye.rules.board import Board, Card
from spookbox.games.phantom_rallye.rules.gears import turn_crank
from spookbox.games.phantom_rallye.rules.posts import each, together

GAMES_EACH = 10
SET_UPS = {
    **{name: spookbox.load(name) for name in GAMES},
    "peek-a-boo, 4 players": spookbox.load("peek-a-boo", players=4),
    "phantom-rallye, 4 players": spookbox.load("phantom-rallye", players=4),
    "peek-and-push, size 5": spookbox.load("peek-and-push", size=5),
}


class Timed(spookbox.Bot):
    """Plays as a level does, and notes the time of each move that is not forced."""

    def __init__(self, bot: spookbox.Bot, times: list[float]) -> None:
        super().__init__(bot.game, bot.seat, 0)
        self._bot = bot
        self._times = times

    def observe(self, event: Event | None) -> None:
        self._bot.observe(event)

    def decide(self, view: View, moves: Sequence[spookbox.Move], rng: Random) -> spookbox.Move:
        start = process_time()
        move = self._bot.choose(view, moves)
        self._times.append(process_time() - start)
        return move


def slow_move(game: spookbox.Game, level: str) -> float:
    """The time within which a level makes 95 moves in 100, playing against itself."""
    times: list[float] = []
    for seed in range(GAMES_EACH):
        bots = (spookbox.make_bot(level, game, seat, seed) for seat in range(game.players))
        spookbox.play(game, [Timed(bot, times) for bot in bots], seed)
    return quantiles(times, n=20)[-1]


def solving_time(board: Board, card: Card) -> float:
    start = process_time()
    Solver(board).repair(card)
    return process_time() - start


def brute_force_time(board: Board, card: Card) -> float:
    """Try all sets of posts, the smallest first, until one turns every ghost."""
    start = process_time()
    free = each(sum(board.posts.values()) & ~card.purple_wheels)
    for gears in (together(posts) for size in count() for posts in combinations(free, size)):
        motion = turn_crank(board.lattice, card.crank, gears | card.purple_wheels)
        if not card.ghosts & ~motion.turning:
            break
    return process_time() - start


def main() -> None:
    print(f"{'95 moves in 100 within':28}{'expert':>9}{'× hard':>8}")
    for name, game in SET_UPS.items():
        expert, hard = slow_move(game, "expert"), slow_move(game, "hard")
        print(f"{name:28}{expert * 1000:6.0f} ms{expert / hard:8.0f}", flush=True)

    board = SET_UPS["phantom-rallye"].board  # type: ignore[attr-defined]
    times = [solving_time(board, card) for card in board.cards]
    ratio = brute_force_time(board, board.cards[6]) / times[6]
    print(f"The solver's slowest classic card takes {max(times) * 1000:.1f} ms.")
    print(f"On card 7 it is {ratio:.0f} times as fast as brute force.")


if __name__ == "__main__":
    main()
