"""What a seat is told, and that no secret is among it."""

import json
import random
from itertools import pairwise
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import spookbox
from tests.adapters.openspiel.positions import (
    DEFAULTS,
    cases,
    impressions,
    kind_of_observer,
    length,
    load,
    midgame,
    mirror,
    play,
    replayed,
)
from tests.conformance.setups import COMBINATIONS, TWIN_MAKERS, for_each, moments


@for_each(DEFAULTS)
def test_asking_after_every_move_gives_what_asking_once_does(game):
    state = load(game).new_initial_state()
    for move in midgame(game).record()["moves"]:
        told = [impressions(state, seat) for seat in (0, 1, None)]
        assert told == [impressions(replayed(state), seat) for seat in (0, 1, None)]
        play(state, [move])


@for_each(DEFAULTS)
def test_the_strings_are_the_seats_events_and_view(game):
    table, state = game.new_state(), load(game).new_initial_state()
    lines = [{"seat": 1}]
    for move in midgame(game).record()["moves"]:
        table.apply(move)
        lines.append(table.event(1))
        now = {"seat": 1, "view": table.view(1), "event": table.event(1)}
        assert json.loads(play(state, [move]).observation_string(1)) == now
        assert [*map(json.loads, state.information_state_string(1).splitlines())] == lines


def test_a_peek_is_private_and_is_remembered_only_with_recall():
    game = pyspiel.load_game("spookbox_peek_and_push(size=3)")
    states = []
    for deal in (min, max):
        state = game.new_initial_state()
        while state.move_number() < 9:
            state.apply_action(deal(state.legal_actions()))
        states.append(play(state, ["first 0", "peek a1"]))
    a, b = states
    private = make_observation(game, kind_of_observer(public=False))
    assert [private.string_from(a, seat) for seat in (0, 1)] == ['{"tile":"moon1"}', ""]
    assert a.observation_tensor(0) != b.observation_tensor(0)

    for state in states:
        play(state, ["peek b2", "peek b2"])  # Both deals have the same tile there.
    assert a.observation_string(0) == b.observation_string(0)
    assert a.observation_tensor(0) == b.observation_tensor(0)
    assert a.information_state_string(0) != b.information_state_string(0)
    assert a.information_state_tensor(0) != b.information_state_tensor(0)


@for_each(DEFAULTS)
@pytest.mark.parametrize("recall", [False, True])
def test_an_observer_has_the_named_parts_of_the_tensor(game, recall):
    state = mirror(midgame(game))
    observer = make_observation(load(game), kind_of_observer(recall=recall))
    seat = np.int64(state.current_player())
    observer.set_from(state, seat)
    tensor = state.information_state_tensor() if recall else state.observation_tensor()
    assert np.concatenate([part.ravel() for part in observer.dict.values()]).tolist() == tensor
    assert observer.dict["to_act"].tolist() == [1, 0]


def test_an_observer_refuses_what_it_cannot_give():
    game = load(DEFAULTS[0])
    all_secrets = kind_of_observer(private=pyspiel.PrivateInfoType.ALL_PLAYERS)
    assert make_observation(game, all_secrets) is None
    assert game.make_observer({})
    with pytest.raises(ValueError, match="takes no parameters"):
        game.make_observer({"form": "all"})
    with pytest.raises(ValueError, match="player must be 0 or 1, not 2"):
        make_observation(game).set_from(game.new_initial_state(), 2)


@pytest.mark.parametrize("case", cases("twins"), ids=lambda case: case["rule"])
def test_twin_games_differ_only_for_those_who_saw_the_difference(case):
    game = load(spookbox.replay(case["a"]).game)
    a, b = game.new_initial_state(), game.new_initial_state()
    for one, other in zip(case["a"]["moves"], case["b"]["moves"], strict=False):
        play(a, [one])
        play(b, [other])
        for seat in case["same"]:
            assert impressions(a, seat) == impressions(b, seat)
    for seat in case["different"]:
        assert impressions(a, seat)[0] != impressions(b, seat)[0]


@for_each([game for game in COMBINATIONS if game.name in TWIN_MAKERS][::3])
def test_generated_twins_look_the_same_to_a_seat(game):
    rng, compared = Random(1), 0
    for table in moments(game):
        moves = table.record()["moves"]
        if table.actor is None or len(moves) > 300:
            continue
        state = mirror(table)
        actors = [step.player if step.player >= 0 else "chance" for step in state.full_history()]
        seat = rng.choice([*range(game.players), None])
        twin = TWIN_MAKERS[game.name](game, moves, actors, seat, rng)
        compared += twin != moves
        other = play(load(game).new_initial_state(), twin)
        assert impressions(other, seat) == impressions(state, seat)
    assert compared


@for_each(COMBINATIONS[::4] + DEFAULTS)
def test_a_resampled_state_has_a_history_that_looks_the_same_to_the_seat(game):
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    for number, table in enumerate(moments(game)):
        if length(table) > 300:
            continue
        state, seat = mirror(table), number % game.players
        sample = state.resample_from_infostate(seat, sampler)
        fresh = replayed(sample)
        assert impressions(fresh, seat) == impressions(state, seat)
        assert fresh.returns() == state.returns()
        # What the sample took over from the original must hold as the game goes on, for all seats.
        for action in fresh.legal_actions()[:1]:
            sample.apply_action(action)
            fresh.apply_action(action)
        for other in range(game.players):
            assert sample.information_state_string(other) == fresh.information_state_string(other)
        assert state.to_spookbox().record() == table.record()


@for_each([game for game in DEFAULTS if game.name in TWIN_MAKERS])
def test_resampled_secrets_come_from_the_sampler_alone(game):
    def samples(state, seed):
        sampler = pyspiel.UniformProbabilitySampler(seed, 0.0, 1.0)
        return [state.resample_from_infostate(0, sampler).history() for _ in range(20)]

    table = game.new_state()
    while table.actor == spookbox.CHANCE:
        table.apply(table.legal_moves()[0])
    state, global_generator = mirror(table), random.getstate()
    drawn = samples(state, seed=1)
    assert any(one != other for one, other in pairwise(drawn))
    assert samples(state, seed=2) != drawn
    # From a twin too, so that no true secret can have had a say.
    twin = state.resample_from_infostate(0, Random(3).random)
    assert samples(state, seed=1) == samples(replayed(twin), seed=1) == drawn
    assert random.getstate() == global_generator


def test_resampling_needs_a_seat():
    with pytest.raises(ValueError, match="player must be 0 or 1, not -1"):
        load(DEFAULTS[0]).new_initial_state().resample_from_infostate(-1, random.random)
