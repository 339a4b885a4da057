"""How fast the PettingZoo environments step, beside PettingZoo's own Connect Four.

Run it with the peer's pygame installed:
uv run --extra pettingzoo --with pygame-ce python benchmarks/environments.py
"""

import platform
import sys
from collections.abc import Callable
from importlib.metadata import version
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import Any, TypeAlias

from pettingzoo.classic import connect_four_v3

from spookbox.adapters.pettingzoo import env
from spookbox.games import GAMES

ROUNDS = 12
SECONDS_A_ROUND = 0.15
PEER = "`connect_four_v3.env()`"

Policy: TypeAlias = Callable[[Any, str, Any], Any]

_rng = Random(1)


def pick(environment: Any, agent: str, mask: Any) -> Any:
    return _rng.choice(mask.nonzero()[0])


def sample(environment: Any, agent: str, mask: Any) -> Any:
    """Gymnasium checks the whole mask for each sample, which takes longer than one of our steps."""
    return environment.action_space(agent).sample(mask)


def rate(environment: Any, policy: Policy) -> float:
    """Calls of `step` a second, in whole games with their resets."""
    steps, start = 0, process_time()
    while (seconds := process_time() - start) < SECONDS_A_ROUND:
        enough = steps + 200  # Reading the clock is slow beside a short game.
        while steps < enough:
            environment.reset()
            for agent in environment.agent_iter():
                observation, _, terminated, truncated, _ = environment.last()
                over = terminated or truncated
                mask = observation["action_mask"]
                environment.step(None if over else policy(environment, agent, mask))
                steps += 1
    return steps / seconds


def compare(environments: dict[str, Any], policy: Policy) -> None:
    """Each round times everyone in turn, so that a busy moment hits a ratio's two sides alike."""
    rounds = [
        {name: rate(environment, policy) for name, environment in environments.items()}
        for _ in range(ROUNDS + 1)
    ]
    del rounds[0]  # It fills the caches.

    print("\n| environment | steps a second | against the peer |\n|---|--:|--:|")
    for name in environments:
        steps = round(median(rates[name] for rates in rounds), -3)
        low, middle, high = quantiles(rates[name] / rates[PEER] for rates in rounds)
        ratio = "" if name == PEER else f"{middle:.1f}× ({low:.1f}–{high:.1f})"
        print(f"| {name} | {steps:,.0f} | {ratio} |")


def main() -> None:
    print(f"Python {platform.python_version()}, PettingZoo {version('pettingzoo')}")
    environments = {PEER: connect_four_v3.env()}
    for name, entry in GAMES.items():
        counts = entry.game.player_counts
        for players in sorted({min(counts), max(counts)}):
            for form in ("deduced", "witnessed"):
                label = f"{entry.game.title}, {players} players, {form}"
                environments[label] = env(name, players, observation=form)
    for environment in environments.values():
        environment.reset(seed=1)
    compare(environments, sample if "--sample" in sys.argv else pick)


if __name__ == "__main__":
    main()
