"""Action numbers, array layouts and observations: all that a trained agent rests on."""

import json
from itertools import islice

import gymnasium as gym
import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from spookbox.adapters import gymnasium as gymnasium_adapter
from spookbox.adapters import openspiel as openspiel_adapter
from spookbox.adapters import pettingzoo as pettingzoo_adapter
from tests.releases.programs.common import (
    ONE_OF_EACH,
    SETUPS,
    digest,
    gymnasium_episode,
    pettingzoo_episode,
    played,
    raised,
)

__all__ = ["gymnasium", "openspiel", "openspiel_strings", "pettingzoo"]

FORMS = ("witnessed", "deduced")


def _parts(parts):
    """Each part's name, shape, number of ones and digest, in the order of the layout."""
    return [
        f"{name} {batch.shape[1:]} {int(batch.sum())} {digest(batch.astype('int8').tobytes())}"
        for name, batch in parts
    ]


def _observed(env, steps):
    observations, *outcomes, _ = zip(*steps, strict=True)
    arrays, masks = (
        np.stack([each[key] for each in observations]) for key in ("observation", "action_mask")
    )
    moves = [env.to_move(action) for action in range(masks.shape[1])]
    return {
        "types": [arrays.dtype.name, masks.dtype.name],
        "actions": digest([moves, [int(env.to_action(move)) for move in moves]]),
        "parts": _parts([("all", arrays), ("mask", masks), *env.parts(arrays).items()]),
        "rewards and ends": digest(np.array(outcomes, float).tolist()),
    }


def pettingzoo():
    def told(setup, form, forced):
        name, players, options = SETUPS[setup]
        env = pettingzoo_adapter.env(name, players, observation=form, play_forced=forced, **options)
        # Random play takes thousands of moves to reach a game's last phases.
        moves = played(setup)["moves"]
        resets = [{"seed": 1}] if name == "peek-and-push" else []
        resets += [{"seed": 1, "options": {"moves": moves[:-left]}} for left in (1, 4, 9)]
        steps = [step for how in resets for step in islice(pettingzoo_episode(env, **how), 100)]
        env.reset(seed=1)
        return _observed(env, steps) | {
            "agents": [env.metadata["name"], *env.possible_agents],
            "spaces": [str(env.action_space("player_0")), str(env.observation_space("player_0"))],
            "out of range": raised(env.step, 10_000),
        }

    return {
        f"{setup} {form}": told(setup, form, forced=setup in ONE_OF_EACH)
        for setup in SETUPS
        for form in FORMS
    }


def gymnasium():
    def told(setup, form):
        name, players, options = SETUPS[setup]
        how = {"players": players, "observation": form, "move_limit": 100, **options}
        env = gym.make(f"spookbox/{name}-v0", **how)
        inner = env.unwrapped
        observed = _observed(inner, gymnasium_episode(env, seed=1))
        env.reset(seed=1)
        _, *ending, info = env.step(int(inner.action_masks().argmin()))
        return observed | {
            "class": isinstance(inner, gymnasium_adapter.SpookboxEnv),
            "masked out": [*ending, info["seat"], "illegal" in info],
        }

    return {f"{setup} {form}": told(setup, form) for setup in ONE_OF_EACH for form in FORMS}


def _spiel(setup):
    name, players, options = SETUPS[setup]
    return pyspiel.load_game(f"spookbox_{name.replace('-', '_')}", {"players": players, **options})


def _spiel_states(game, moves):
    state = game.new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
        yield state


def openspiel():
    def told(setup):
        game, moves = _spiel(setup), played(setup)["moves"]
        legal, witnessed, deduced = [], [], []
        for state in _spiel_states(game, moves):
            legal.append([state.current_player(), state.legal_actions()])
            witnessed.append(state.observation_tensor(1))
            deduced.append(state.information_state_tensor(1))
        kind, parts = game.get_type(), make_observation(game).dict
        _, restored = pyspiel.deserialize_game_and_state(
            pyspiel.serialize_game_and_state(game, state)
        )
        return {
            "string": str(pyspiel.load_game(str(game))),
            "type": [kind.utility.name, kind.information.name, kind.chance_mode.name],
            "sizes": [
                game.num_distinct_actions(),
                game.max_chance_outcomes(),
                game.max_game_length(),
            ],
            "actions": digest([legal, restored.history()]),
            "layout": ", ".join(f"{name} {part.shape}" for name, part in parts.items()),
            "tensors": _parts([("witnessed", np.array(witnessed)), ("deduced", np.array(deduced))]),
            "returns": state.returns(),
            "record": state.to_spookbox().record()["moves"] == moves,
        }

    return {setup: told(setup) for setup in SETUPS}


def openspiel_strings():
    def told(setup):
        game = _spiel(setup)
        *_, state = _spiel_states(game, played(setup)["moves"][:24])
        while state.is_chance_node():
            state.apply_action(state.legal_actions()[0])
        seat = state.current_player()
        recall = state.information_state_string(seat)
        twin = state.resample_from_infostate(seat, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
        bot = openspiel_adapter.make_bot("easy", game, seat=seat, seed=1)
        return {
            "information state": [*map(json.loads, recall.splitlines())],
            "observation": json.loads(state.observation_string(seat)),
            "twin fits": twin.information_state_string(seat) == recall,
            "bot plays": bot.step(state) in state.legal_actions(),
        }

    return {setup: told(setup) for setup in ONE_OF_EACH}
