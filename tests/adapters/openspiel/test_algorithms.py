"""Our bots in OpenSpiel, and its algorithms on our games."""

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts, outcome_sampling_mccfr

import spookbox
from spookbox.adapters.openspiel import make_bot
from spookbox.games import GAMES
from tests.adapters.openspiel.positions import DEFAULTS, load, play
from tests.conformance.setups import for_each


@for_each(DEFAULTS)
def test_a_bot_plays_as_in_the_library_whatever_it_was_shown_before(game):
    level = [*GAMES[game.name].bots][:4][-1]
    bots = [make_bot(level, load(game), seat, seed=7) for seat in range(2)]
    pyspiel.evaluate_bots(load(game, move_limit=30).new_initial_state(), bots, 1)
    state = load(game).new_initial_state()
    for move in spookbox.play(game, [level] * 2, seed=7).record()["moves"][:150]:
        if state.is_player_node():
            assert state.action_to_string(bots[state.current_player()].step(state)) == move
        play(state, [move])


def test_a_bad_bot_is_refused_with_its_cause():
    game = load(DEFAULTS[0])
    with pytest.raises(ValueError, match="there is no level 'best'"):
        make_bot("best", game, 0)
    with pytest.raises(ValueError, match="seat must be 0 or 1, not 2"):
        make_bot("random", game, 2)
    with pytest.raises(ValueError, match=r"from pyspiel\.load_game"):
        make_bot("random", DEFAULTS[0], 0)
    with pytest.raises(ValueError, match="seat 0, which is not to act"):
        make_bot("random", game, 0).step(game.new_initial_state())


@for_each(DEFAULTS)
def test_openspiels_tools_run(game):
    spiel, rng = load(game, move_limit=6), np.random.RandomState(1)
    assert "IsTerminal() = True" in generate_playthrough.playthrough(str(spiel), None, seed=1)

    environment = rl_environment.Environment(spiel)
    environment.seed(1)
    step = environment.reset()
    while not step.last():
        assert len(step.observations["info_state"][0]) == spiel.information_state_tensor_size()
        step = environment.step(step.observations["legal_actions"][step.current_player()][:1])

    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(spiel)
    for _ in range(5):
        solver.iteration()

    rollouts = mcts.RandomRolloutEvaluator(random_state=rng)
    searches = [
        mcts.MCTSBot(spiel, 2, 10, rollouts, random_state=rng),
        ismcts.ISMCTSBot(spiel, rollouts, 2, 10, random_state=rng),
    ]
    state = spiel.new_initial_state()
    while not state.is_terminal():
        if state.is_player_node():
            odds = solver.average_policy().action_probabilities(state)
            assert sum(odds.values()) == pytest.approx(1)
            assert all(search.step(state) in odds for search in searches)
        state.apply_action(state.legal_actions()[0])
