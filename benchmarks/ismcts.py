"""A level against OpenSpiel's information-set MCTS, in two-player games with the seats alternating.

All times are processor time. Run it with, for instance:

    python benchmarks/ismcts.py "spookbox_phantom_rallye(track=8)" --games 100
"""

import argparse
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from scipy.stats import binomtest

from spookbox import CHANCE
from spookbox.adapters.openspiel import make_bot

SIMULATIONS = 200
EXPLORATION = 2  # As in OpenSpiel's own example of MCTS, where returns also run from -1 to 1.


class QuickRollouts(RandomRolloutEvaluator):
    """The same uniform rollout to the end, without a trip through C++ and NumPy for each move."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._random = Random(f"rollouts {seed}").random

    def evaluate(self, state: pyspiel.State) -> list[int]:
        table, random = state.to_spookbox(), self._random
        while (actor := table.actor) is not None:
            if actor is CHANCE:
                luck = random()
                for move, odds in table.chance_odds().items():  # noqa: B007
                    if (luck := luck - odds) < 0:
                        break
            else:
                legal = table.legal_moves()
                move = legal[int(random() * len(legal))]
            table.apply(move)
        return [(seat in table.winners) - (1 - seat in table.winners) for seat in (0, 1)]


@dataclass
class Effort:
    """An entry for each of the search's moves that was not forced."""

    simulations: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    experts_seconds: list[float] = field(default_factory=list)


class Search(pyspiel.Bot):
    """OpenSpiel's bot, with more simulations wherever `expert` would have thought for longer."""

    def __init__(self, game: pyspiel.Game, seat: int, seed: int, effort: Effort) -> None:
        super().__init__()
        self._expert = make_bot("expert", game, seat, seed)
        self._rollouts = QuickRollouts(seed)
        self._rng = np.random.RandomState([seed, 1])
        self._effort = effort

    def restart_at(self, state: pyspiel.State) -> None:
        pass

    def step(self, state: pyspiel.State) -> int:
        legal = state.legal_actions()
        if len(legal) == 1:
            return legal[0]
        start = process_time()
        self._expert.step(state)
        allowance = process_time() - start

        simulations = SIMULATIONS
        while True:
            start = process_time()
            action = self._bot(state.get_game(), simulations).step(state)
            if (seconds := process_time() - start) >= allowance:
                break
            simulations *= 2
        self._effort.simulations.append(simulations)
        self._effort.seconds.append(seconds)
        self._effort.experts_seconds.append(allowance)
        return action

    def _bot(self, game: pyspiel.Game, simulations: int) -> ISMCTSBot:
        bot = ISMCTSBot(game, self._rollouts, EXPLORATION, simulations, random_state=self._rng)
        # Its own sampler has no seed.
        bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, self._rng.rand))
        return bot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", help="an OpenSpiel game string")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--level", default="expert")
    arguments = parser.parse_args()
    game, level = pyspiel.load_game(arguments.game), arguments.level
    if game.num_players() != 2 or arguments.games < 1:
        parser.error("a match is one or more games for two players")

    outcomes, effort = [], Effort()
    for seed in range(arguments.games):
        seat = seed % 2
        bots = [Search(game, 1 - seat, seed, effort)]
        bots.insert(seat, make_bot(level, game, seat, seed))
        state = game.new_initial_state()
        outcome = evaluate_bots(state, bots, np.random.RandomState([seed, 0]))[seat]
        outcomes.append(outcome)
        moves = state.move_number()
        print(f"game {seed + 1}: seat {seat}, {outcome:+.0f}, {moves} moves", flush=True)

    wins, draws = outcomes.count(1), outcomes.count(0)
    low, high = binomtest(wins, len(outcomes)).proportion_ci(method="wilson")
    print(f"{level} won {wins} of {len(outcomes)} ({low:.1%} to {high:.1%}) and drew {draws}.")
    extended = sum(simulations > SIMULATIONS for simulations in effort.simulations)
    print(
        f"The search took {fmean(effort.seconds) * 1000:.0f} ms a move, where expert took "
        f"{fmean(effort.experts_seconds) * 1000:.1f} ms. It got more than {SIMULATIONS} "
        f"simulations in {extended} of {len(effort.simulations)} moves."
    )


if __name__ == "__main__":
    main()
