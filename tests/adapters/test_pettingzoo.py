"""The AEC environment keeps PettingZoo's rules and ours."""

import copy
import io
import pickle
import random
import subprocess
import sys
import warnings
from functools import partial
from itertools import islice, zip_longest

import gymnasium
import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import spookbox
from spookbox.adapters.pettingzoo import env
from spookbox.forms.text import as_text
from spookbox.games import GAMES
from tests.adapters.agents import (
    any_action,
    each_form,
    each_game,
    each_table,
    env_after,
    env_for,
    finished_games,
    moves_of,
    short,
    sights,
    turns,
)


def started(name, seed=1, **settings):
    environment = env_for(short(name), **settings)
    environment.reset(seed=seed)
    return environment


def results(environment):
    """Each agent's reward, termination and truncation, from a game that is over."""
    return [tuple(result) for _, _, *result in turns(environment)]


# PettingZoo's own tests.


@each_form
@each_table
def test_pettingzoos_api_test_and_seed_test_pass(name, players, form):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        # It looks at the mask of an agent whose game is over, which is rightly empty.
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
        for forced in (False, True):
            make = partial(env_for, short(name, players), observation=form, play_forced=forced)
            api_test(make(), num_cycles=100)
            seed_test(make, num_cycles=20)


@each_table
def test_pettingzoos_render_test_passes(name, players):
    render_test(partial(env, name, players))


# Actions.


@each_game
def test_the_actions_are_the_players_moves_and_convert_both_ways(name):
    environment = env(name)
    count = environment.action_space("player_0").n
    moves = [environment.to_move(action) for action in range(count)]
    assert [environment.to_action(str(move)) for move in moves] == list(range(count))

    for finished in finished_games(short(name), 5):
        state = environment.game.new_state()
        for move in moves_of(finished):
            assert (move in moves) == (state.actor != spookbox.CHANCE)
            state.apply(move)


@each_game
def test_text_that_is_no_players_move_has_no_number(name):
    environment = env(name)
    game = environment.game
    chances = [move for move in game.moves if move.kind in game.chance_kinds]
    for text in ["", "dance", *chances, 3, None, ["roll"]]:
        with pytest.raises(spookbox.IllegalMove, match="is not a"):
            environment.to_action(text)


@each_game
def test_a_refused_action_changes_nothing(name):
    environment, control = started(name), started(name)
    mask = environment.last()[0]["action_mask"]
    for action in [-1, len(mask), 10**5000, None, True, 0.0, "roll", np.float32(0), np.zeros(2)]:
        with pytest.raises(spookbox.IllegalMove, match=f"whole number from 0 to {len(mask) - 1}"):
            environment.step(action)
    for action in np.flatnonzero(mask == 0)[:20]:
        with pytest.raises(spookbox.IllegalMove, match="is illegal"):
            environment.step(action)
    assert list(turns(environment)) == list(turns(control))


@pytest.mark.parametrize("kind", [np.int32, np.uint16, np.int64, np.array])
@each_game
def test_numpys_integers_are_actions_and_seeds(name, kind):
    environment, control = started(name, seed=np.int64(1)), started(name)
    action = int(environment.last()[0]["action_mask"].argmax())
    environment.step(kind(action))
    control.step(action)
    assert sights(environment) == sights(control)


@each_game
def test_a_masked_sample_is_the_one_that_gymnasium_would_draw(name):
    ours = env(name).action_space("player_0")
    theirs = gymnasium.spaces.Discrete(ours.n)
    assert ours == theirs
    ours.seed(1), theirs.seed(1)
    rng = np.random.default_rng(1)
    for share in [0, 0.005, 0.02, 0.3, 1] * 10:
        mask = (rng.random(ours.n) < share).astype(np.int8)
        assert repr(ours.sample(mask)) == repr(theirs.sample(mask))
        assert ours.sample() == theirs.sample()
    for bad in [mask * 2, mask[1:], mask.astype(float), list(mask)]:
        with pytest.raises((AssertionError, TypeError, ValueError), match="mask"):
            ours.sample(bad)


@each_table
def test_only_the_agent_to_act_has_a_mask_and_it_holds_the_legal_moves(name, players):
    environment = env_for(short(name, players))
    environment.reset(seed=1)
    offers = []
    for _ in turns(environment):
        masks = (environment.observe(agent)["action_mask"] for agent in environment.possible_agents)
        offers.append([{*map(environment.to_move, mask.nonzero()[0])} for mask in masks])

    state, expected = environment.game.new_state(), []
    for move in environment.record()["moves"]:
        if state.actor != spookbox.CHANCE:
            legal = set(state.legal_moves())
            expected.append([legal if seat == state.actor else set() for seat in range(players)])
        state.apply(move)
    assert offers == expected + [[set()] * players] * players


@each_game
def test_with_play_forced_an_agent_is_asked_only_when_it_has_a_choice(name):
    environment = started(name, play_forced=True)
    asked = [sum(mask) for _, (_, mask), *_ in turns(environment) if any(mask)]
    state, choices = environment.game.new_state(), []
    for move in environment.record()["moves"]:
        if state.actor != spookbox.CHANCE and len(state.legal_moves()) > 1:
            choices.append(len(state.legal_moves()))
        state.apply(move)
    assert asked == choices


# Starting.


@pytest.mark.parametrize("forced", [False, True])
@each_form
@each_game
def test_a_game_that_is_set_up_by_its_moves_looks_as_it_did_in_play(name, form, forced):
    settings = {"observation": form, "play_forced": forced}
    environment = started(name, **settings)
    seen = {tuple(sights(environment)) for _ in turns(environment)}
    moves = environment.record()["moves"]

    state, replayed = environment.game.new_state(), set()
    for count in range(len(moves) + 1):
        if count:
            state.apply(moves[count - 1])
        if state.actor != spookbox.CHANCE and not (forced and len(state.legal_moves()) == 1):
            environment.reset(options={"moves": moves[:count], "other": "ignored"})
            replayed.add(tuple(sights(environment)))
    assert replayed == seen


@each_game
def test_chance_finishes_a_deal_that_the_moves_began(name):
    first = short(name).new_state().legal_moves()[-1]
    environment = env_after(short(name), [str(first)])
    list(turns(environment))
    assert environment.record()["moves"][0] == first


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seed": 2, "options": {"moves": ["dance"]}}, "move 1: 'dance' is not a move"),
        ({"options": {"moves": [7]}}, "move 1: 7 is not a move"),
        ({"options": {"moves": "roll"}}, "moves must be a list"),
        ({"options": ["roll"]}, "options must be like"),
        ({"seed": -1}, "seed must be"),
        ({"seed": "1"}, "seed must be"),
        ({"seed": True}, "seed must be"),
    ],
)
@each_game
def test_a_refused_reset_changes_nothing(name, arguments, cause):
    environment, control = started(name), started(name)
    with pytest.raises(ValueError, match=cause):
        environment.reset(**arguments)
    assert list(turns(environment)) == list(turns(control))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"players": 9}, "players must be"),
        ({"observation": "all"}, 'observation must be "witnessed" or "deduced"'),
        ({"play_forced": 1}, "play_forced must be true or false"),
        ({"render_mode": "svg"}, "render_mode must be"),
        ({"colour": 1}, "there is no option 'colour'"),
    ],
)
@each_game
def test_a_bad_setting_is_refused_with_the_choices(name, settings, cause):
    with pytest.raises(ValueError, match=cause):
        env(name, **settings)


@each_game
def test_calls_out_of_order_say_what_to_do(name):
    environment = env_for(short(name), render_mode="ansi")
    for call in [environment.last, environment.render, partial(environment.step, 0)]:
        with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
            call()
    environment.reset(seed=1)
    with pytest.raises(ValueError, match="there is no agent 0; choose player_0 or player_1"):
        environment.observe(0)
    with pytest.raises(RuntimeError, match="the game is not over"):
        environment.record()
    for _, _, _, terminated, truncated in turns(environment):
        if terminated or truncated:
            with pytest.raises(spookbox.IllegalMove, match="the action is None"):
                environment.step(0)
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        environment.step(None)


@pytest.mark.parametrize("missing", ["numpy", "pettingzoo", "PIL"])
def test_a_missing_package_names_the_extra(missing):
    code = f"import sys; sys.modules[{missing!r}] = None; import spookbox.adapters.pettingzoo"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "It comes with Spookbox's extra 'pettingzoo'" in run.stderr.splitlines()[-1]


# Chance.


@each_game
def test_two_environments_stepped_by_turns_leave_each_other_and_the_global_generators_alone(name):
    alone = [list(turns(started(name, seed))) for seed in (1, 2)]
    before = random.getstate(), pickle.dumps(np.random.get_state())
    together = zip_longest(*(turns(started(name, seed)) for seed in (1, 2)))
    assert [list(filter(None, run)) for run in zip(*together, strict=True)] == alone
    assert (random.getstate(), pickle.dumps(np.random.get_state())) == before


@each_game
def test_one_seed_gives_a_series_of_different_games(name):
    def series(environment):
        for _ in range(5):
            environment.reset()
            list(turns(environment))
            yield tuple(environment.record()["moves"])

    games = list(series(started(name)))
    assert games == list(series(started(name)))
    assert len(set(games)) > 1


@each_game
def test_chance_keeps_to_its_odds(name):
    environment = started(name)
    surplus, variance = (dict.fromkeys(environment.game.moves, 0.0) for _ in range(2))
    for seed in range(60):
        environment.reset()
        list(turns(environment, seed))
        state = environment.game.new_state()
        for move in environment.record()["moves"]:
            for outcome, odds in state.chance_odds().items():
                surplus[outcome] += (outcome == move) - odds
                variance[outcome] += odds * (1 - odds)
            state.apply(move)
    assert all(surplus[move] ** 2 <= 4**2 * variance[move] for move in surplus)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@each_form
@each_game
def test_a_copy_plays_the_same_game_and_leaves_the_original_alone(name, form, duplicate):
    environment = started(name, observation=form)
    list(islice(turns(environment), 2))
    before = sights(environment)
    played = list(turns(duplicate(environment)))
    assert sights(environment) == before
    assert list(turns(environment)) == played


@each_form
@each_game
def test_to_observe_or_to_scribble_on_an_observation_changes_nothing(name, form):
    environment, control = (started(name, observation=form) for _ in range(2))
    for ours, theirs in zip(turns(environment), turns(control), strict=True):
        assert ours == theirs
        for agent in environment.possible_agents:
            observation = environment.observe(agent)
            assert observation in environment.observation_space(agent)
            for array in observation.values():
                array[:] = 1


# The end.


@each_table
def test_rewards_come_once_at_the_end(name, players):
    environment, rng = env(name, players), random.Random(1)
    environment.reset(seed=1)
    paid = {agent: [] for agent in environment.agents}
    told = {}
    for agent in environment.agent_iter():
        observation, told[agent], terminated, truncated, _ = environment.last()
        environment.step(None if terminated or truncated else any_action(observation, rng))
        for each, reward in environment.rewards.items():
            paid[each] += [reward] if reward else []
    winners = spookbox.replay(environment.record()).winners
    expected = {f"player_{seat}": 1 if seat in winners else -1 for seat in range(players)}
    assert told == expected
    assert paid == {agent: [reward] for agent, reward in expected.items()}


@each_table
def test_the_move_limit_is_a_truncation(name, players):
    game = spookbox.load(name, players, move_limit=5)
    environment = env_for(game)
    for seed in range(40):
        environment.reset(seed=seed)
        played = list(turns(environment, seed))
        assert len(played) <= 5 + players
        limit = spookbox.replay(environment.record()).view(None)["ending"] == "move-limit"
        for _, _, reward, terminated, truncated in played[-players:]:
            assert (terminated, truncated) == (not limit, limit)
            assert not (limit and reward)


def test_a_game_that_the_last_move_allowed_ends_by_the_rules_is_terminated():
    games = finished_games(spookbox.load("peek-a-boo", failed="out"), 20)
    state = next(state for state in games if not state.winners)
    limit = state.game.move_limit - state.moves_left
    game = spookbox.load("peek-a-boo", failed="out", move_limit=limit)
    assert results(env_after(game, moves_of(state))) == [(0, True, False)] * 2


def test_a_tie_of_experts_pays_every_winner():
    game = spookbox.load("peek-a-boo", 4, expert=True)
    state = next(state for state in finished_games(game, 50) if len(state.winners) > 1)
    *before, last = moves_of(state)
    environment = env_after(game, before)
    environment.step(environment.to_action(last))
    assert not any(any(mask) for _, mask in sights(environment))
    assert results(environment) == [
        (1 if seat in state.winners else -1, True, False) for seat in range(4)
    ]


# Rendering.


@each_game
def test_the_modes_show_the_spectators_view(name, capsys):
    game = short(name)
    (state,) = finished_games(game, 1)
    text = as_text(GAMES[name].text.draw(game, state.view(None)))
    assert env_after(game, moves_of(state), render_mode="ansi").render() == text
    env_after(game, moves_of(state), render_mode="human")
    assert capsys.readouterr().out == text + "\n\n"
    with pytest.warns(UserWarning, match="without a render_mode"):
        assert started(name).render() is None

    environment = started(name, render_mode="rgb_array")
    frames = [environment.render() for _ in islice(turns(environment), 6)]
    assert len({frame.shape for frame in frames}) == 1
    assert len({frame.tobytes() for frame in frames}) > 1


@each_game
def test_printing_survives_an_output_that_holds_only_ascii(name, monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    started(name, render_mode="human")
    assert output.buffer.getvalue().strip()
