"""Train a masked policy against the `random` bot on one CPU core, and see how often it wins.

It needs Spookbox's extra `pettingzoo`, and sb3-contrib, which brings PyTorch.
"""

from collections.abc import Callable
from math import sqrt
from random import Random
from time import process_time
from typing import Any, TypeAlias

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from spookbox.adapters.gymnasium import SpookboxEnv, env

STEPS = 900_000
TEST_SEEDS = range(1_000_000, 1_002_000)  # Training uses the seeds from 1 to 64.

Policy: TypeAlias = Callable[[dict[str, Any]], Any]


def make_env() -> SpookboxEnv:
    return env(
        "phantom-rallye", track=4, opponents="random", observation="deduced", play_forced=True
    )


def train() -> MaskablePPO:
    model = MaskablePPO(
        "MultiInputPolicy",
        make_vec_env(make_env, n_envs=64, seed=1),
        n_steps=64,
        batch_size=1024,
        n_epochs=4,
        learning_rate=lambda remaining: 2e-3 * remaining,
        gamma=0.97,
        gae_lambda=0.8,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=1,
        device="cpu",
    )
    return model.learn(STEPS)


def wins(policy: Policy, environment: SpookboxEnv, seed: int) -> bool:
    observation, _ = environment.reset(seed=seed)
    while True:
        observation, reward, terminated, truncated, _ = environment.step(policy(observation))
        if terminated or truncated:
            return reward > 0


def report(who: str, policy: Policy) -> None:
    """Print the share of games won, with Wilson's 95% interval."""
    environment, games, z = make_env(), len(TEST_SEEDS), 1.96
    share = sum(wins(policy, environment, seed) for seed in TEST_SEEDS) / games
    centre = (share + z**2 / (2 * games)) / (1 + z**2 / games)
    margin = z * sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2) / (1 + z**2 / games)
    print(f"{who} wins {share:.1%} ({centre - margin:.1%} to {centre + margin:.1%}) of {games}")


def main() -> None:
    torch.set_num_threads(1)
    rng, roll = Random(1), make_env().to_action("roll")

    def at_random(observation: dict[str, Any]) -> Any:
        return rng.choice(observation["action_mask"].nonzero()[0])

    def rolling(observation: dict[str, Any]) -> Any:
        """Never to give up a turn goes a long way. What the policy wins beyond this is skill."""
        return roll if observation["action_mask"][roll] else at_random(observation)

    def trained(observation: dict[str, Any]) -> Any:
        mask = observation["action_mask"]
        return model.predict(observation, action_masks=mask, deterministic=True)[0]

    report("Random play", at_random)
    report("Always rolling on", rolling)
    start = process_time()
    model = train()
    print(f"Trained for {model.num_timesteps:,} steps in {process_time() - start:.0f} s of CPU")
    report("The policy", trained)


if __name__ == "__main__":
    main()
