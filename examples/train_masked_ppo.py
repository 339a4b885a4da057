"""Train a masked policy against the `random` bot on one CPU core, and see how often it wins.

It needs Spookbox's extra `pettingzoo`, and sb3-contrib, which brings PyTorch.
"""

from collections.abc import Callable
from math import sqrt
from time import process_time
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import spookbox
from spookbox.adapters.gymnasium import SpookboxEnv, env

STEPS = 200_000
TEST_SEEDS = range(1_000_000, 1_001_000)  # Training uses the seeds from 1 to 16.


def make_env() -> SpookboxEnv:
    return env("phantom-rallye", track=8, opponents="random", play_forced=True)


def train() -> MaskablePPO:
    environments = make_vec_env(make_env, n_envs=16, seed=1)
    model = MaskablePPO(
        "MultiInputPolicy",
        environments,
        n_steps=256,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        seed=1,
        device="cpu",
    )
    return model.learn(STEPS)


def policy_wins(model: MaskablePPO, environment: SpookboxEnv, seed: int) -> bool:
    observation, _ = environment.reset(seed=seed)
    while True:
        mask = environment.action_masks()
        action, _ = model.predict(observation, action_masks=mask, deterministic=True)
        observation, reward, terminated, truncated, _ = environment.step(action)
        if terminated or truncated:
            return reward > 0


def random_wins(game: spookbox.Game, seed: int) -> bool:
    return spookbox.play(game, ["random", "random"], seed).winners == [seed % 2]


def report(who: str, wins: Callable[[int], Any]) -> None:
    """Print the share of games won, with Wilson's 95% interval."""
    games, z = len(TEST_SEEDS), 1.96
    share = sum(map(wins, TEST_SEEDS)) / games
    centre = (share + z**2 / (2 * games)) / (1 + z**2 / games)
    margin = z * sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2) / (1 + z**2 / games)
    print(f"{who} wins {share:.1%} ({centre - margin:.1%} to {centre + margin:.1%}) of {games}")


def main() -> None:
    torch.set_num_threads(1)
    model = train()
    print(f"Trained for {model.num_timesteps:,} steps in {process_time():.0f} s of CPU time")
    environment = make_env()
    report("The policy", lambda seed: policy_wins(model, environment, seed))
    report("The random bot", lambda seed: random_wins(environment.game, seed))


if __name__ == "__main__":
    main()
