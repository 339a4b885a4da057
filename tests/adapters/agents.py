"""Ways to drive the environments, for any game."""

from random import Random

import pytest

import spookbox
from spookbox.adapters.pettingzoo import env
from spookbox.games import GAMES

FORMS = ("deduced", "witnessed")

each_game = pytest.mark.parametrize("name", GAMES)
each_form = pytest.mark.parametrize("form", FORMS)
each_table = pytest.mark.parametrize(
    ("name", "players"),
    [(name, players) for name, entry in GAMES.items() for players in entry.game.player_counts],
)


def env_for(game, **settings):
    return env(game.name, game.players, **settings, **game.options)


def env_after(game, moves, **settings):
    environment = env_for(game, **settings)
    environment.reset(seed=1, options={"moves": moves})
    return environment


def frozen(observation):
    return observation["observation"].tobytes(), observation["action_mask"].tobytes()


def sights(environment):
    """Every agent's observation, in a form that can be compared."""
    return [frozen(environment.observe(agent)) for agent in environment.possible_agents]


def any_action(observation, rng):
    return rng.choice(observation["action_mask"].nonzero()[0])


def turns(environment, seed=1):
    """Play the game out at random, and yield what each agent gets before its step."""
    rng = Random(seed)
    for agent in environment.agent_iter():
        observation, reward, terminated, truncated, _ = environment.last()
        yield agent, frozen(observation), reward, terminated, truncated
        environment.step(None if terminated or truncated else any_action(observation, rng))


def finished_games(game, count):
    """Whole games between random movers."""
    rng = Random(1)
    for _ in range(count):
        state = game.new_state()
        while legal := state.legal_moves():
            state.apply(rng.choice(legal))
        yield state


def moves_of(state):
    return state.record()["moves"]


def short(name, players=2):
    return spookbox.load(name, players, move_limit=60)
