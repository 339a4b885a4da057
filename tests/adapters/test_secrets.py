"""No observation or picture shows what its seat has not witnessed."""

import json
from functools import cache
from pathlib import Path
from random import Random

import pytest

import spookbox
from spookbox.adapters import gymnasium
from spookbox.core.state import state_after
from tests.adapters.agents import FORMS, env_for, frozen, moves_of
from tests.conformance.setups import COMBINATIONS, TWIN_MAKERS, moments

CASES = json.loads((Path(__file__).parents[1] / "cases/twins.json").read_text("utf-8"))
MOMENTS_A_SETUP = 8


def shown(environment, moves):
    environment.reset(seed=1, options={"moves": moves})
    picture = environment.render() if environment.last()[2:4] == (False, False) else None
    return [
        (frozen(environment.observe(agent)), environment.infos[agent], picture)
        for agent in environment.possible_agents
    ]


@pytest.mark.parametrize("case", CASES, ids=[case["rule"] for case in CASES])
def test_the_twins_of_the_cases_differ_only_for_the_seats_that_witnessed_it(case):
    game = spookbox.replay(case["a"]).game
    ours, theirs = case["a"]["moves"], case["b"]["moves"]
    told = {}
    for form in FORMS:
        environment = env_for(game, observation=form, render_mode="ansi")
        told[form] = set()
        for count in range(1, len(ours) + 1):
            pairs = zip(*(shown(environment, twin[:count]) for twin in (ours, theirs)), strict=True)
            for seat, (one, other) in enumerate(pairs):
                assert one == other or seat not in case["same"]
                told[form] |= {seat} if one[0] != other[0] else set()
        assert told[form] >= set(case["different"]) - {None}


@cache
def generated_twins(name):
    rng, found = Random(1), []
    for game in (game for game in COMBINATIONS if game.name == name):
        states = moments(game)
        for state in rng.sample(states, min(len(states), MOMENTS_A_SETUP)):
            moves, actors, replayed = moves_of(state), [], game.new_state()
            for move in moves:
                actors.append(replayed.actor)
                replayed.apply(move)
            seat = rng.randrange(game.players)
            twin = TWIN_MAKERS[name](game, moves, actors, seat, rng)
            if twin != moves and state.actor is not None:
                found.append((game, seat, moves, twin))
    return found


def compare_twins(name):
    compared = 0
    for game, seat, *twins in generated_twins(name):
        for form in FORMS:
            environment = env_for(game, observation=form, render_mode="ansi")
            one, other = (shown(environment, moves)[seat] for moves in twins)
            assert one == other, f"seat {seat} can tell {twins} apart"
        compared += 1
    return compared


@pytest.mark.parametrize("name", TWIN_MAKERS)
def test_generated_twins_look_the_same_to_the_agent(name):
    assert compare_twins(name) > 0


def test_the_twins_find_one_seats_secret_told_to_all(monkeypatch):
    generated_twins("peek-and-push")  # These are kept, so they must be made by the honest rules.
    honest = spookbox.State.event

    def gossip(state, seat):
        actor = honest(state, seat)["actor"]
        return honest(state, seat if actor == spookbox.CHANCE else actor)

    monkeypatch.setattr(spookbox.State, "event", gossip)
    with pytest.raises(AssertionError, match="can tell"):
        compare_twins("peek-and-push")


@pytest.mark.parametrize("name", TWIN_MAKERS)
def test_generated_twins_look_the_same_to_gymnasiums_agent(name):
    compared = 0
    for game, seat, *twins in generated_twins(name):
        # On any other turn the bots would play on, and might bring the difference to light.
        if state_after(game, twins[0]).actor == seat:
            for form in FORMS:
                environment = gymnasium.env(
                    name, game.players, seat=seat, observation=form, **game.options
                )
                one, other = (environment.reset(options={"moves": moves})[0] for moves in twins)
                assert frozen(one) == frozen(other)
            compared += 1
    assert compared > 0
