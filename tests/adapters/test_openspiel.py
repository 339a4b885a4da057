"""The games as OpenSpiel's own checks and tools find them."""

import copy
import json
import pickle
import random
import subprocess
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts, outcome_sampling_mccfr
from open_spiel.python.observation import make_observation

import spookbox
from spookbox.adapters.openspiel import make_bot
from spookbox.games import GAMES
from tests.conformance.setups import COMBINATIONS, TWIN_MAKERS, for_each, moments, wander

DEFAULTS = [spookbox.load(name) for name in GAMES]
PLAYER_COUNTS = [
    spookbox.load(name, players) for name in GAMES for players in GAMES[name].game.player_counts
]
NOBODYS, OWN = pyspiel.PrivateInfoType.NONE, pyspiel.PrivateInfoType.SINGLE_PLAYER

# Each sign that means something in a game string or a serialized game, and some that do not.
BOARD = '''\
name = "Grün, (100%41) = a|b/c\\\\n"  # )
lattice = "triangle"
gears_per_colour = 1
posts = """
R Y G B
G B R Y
Y R B G
B G Y R
"""
# [State]
cards = [{ crank = "a1", ghosts = ["c1", "a3", "c3"] }]
'''


def cases(name):
    return json.loads((Path(__file__).parents[1] / "cases" / f"{name}.json").read_text("utf-8"))


def short_name(name):
    return f"spookbox_{name.replace('-', '_')}"


@cache
def load(game, **changes):
    """The same game in OpenSpiel. Tables stay at their defaults."""
    options = {name: value for name, value in game.options.items() if not isinstance(value, dict)}
    return pyspiel.load_game(short_name(game.name), {"players": game.players, **options, **changes})


def play(state, moves):
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


def mirror(table):
    """The same game so far in OpenSpiel."""
    return play(load(table.game).new_initial_state(), table.record()["moves"])


def length(table):
    return len(table.record()["moves"])


@cache
def midgame(game):
    """The longest of some short games in which a seat is to act."""
    tables = [game.new_state() for _ in range(45)]
    for steps, table in enumerate(tables):
        list(wander(table, Random(steps), steps))
    return max((table for table in tables if isinstance(table.actor, int)), key=length)


def kind_of_observer(*, public=True, private=OWN, recall=False):
    return pyspiel.IIGObservationType(public, recall, private)


def impressions(state, seat):
    """All that OpenSpiel can tell a seat, or with None a spectator."""
    game = state.get_game()
    if seat is None:
        kinds = [kind_of_observer(private=NOBODYS, recall=recall) for recall in (True, False)]
        return [make_observation(game, kind).string_from(state, 0) for kind in kinds]
    kinds = [kind_of_observer(public=False, recall=recall) for recall in (True, False)]
    return [
        state.information_state_string(seat),
        state.observation_string(seat),
        state.information_state_tensor(seat),
        state.observation_tensor(seat),
        *(make_observation(game, kind).string_from(state, seat) for kind in kinds),
        state.legal_actions() if state.is_player_node() else None,
    ]


def everything(state):
    seats = [*range(state.num_players()), None]
    return [str(state), state.history(), state.returns(), *(impressions(state, s) for s in seats)]


def replayed(state):
    """The state made afresh from its history, with nothing carried over."""
    fresh = state.get_game().new_initial_state()
    for action in state.history():
        fresh.apply_action_with_legality_check(action)
    return fresh


def play_out(state, seed):
    rng = Random(seed)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


# The rules.


@for_each(PLAYER_COUNTS)
def test_openspiels_own_simulation_passes_with_serialization(game):
    pyspiel.random_sim_test(load(game, move_limit=30), num_sims=2, serialize=True, verbose=False)


@for_each(DEFAULTS)
def test_every_kind_of_moment_offers_the_same_moves_at_the_same_odds(game):
    for table in moments(game):
        state = mirror(table)
        legal = state.legal_actions()
        assert legal == sorted(legal)
        assert sorted(map(state.action_to_string, legal)) == sorted(table.legal_moves())
        odds = {state.action_to_string(action): p for action, p in state.chance_outcomes()}
        assert odds == table.chance_odds()
        not_a_seat = {"chance": pyspiel.PlayerId.CHANCE, None: pyspiel.PlayerId.TERMINAL}
        assert state.current_player() == not_a_seat.get(table.actor, table.actor)
        assert state.to_spookbox().record() == table.record()


@for_each(DEFAULTS)
def test_the_game_names_each_action_and_then_each_outcome(game):
    spiel = load(game)
    actions = [spiel.action_to_string(0, n) for n in range(spiel.num_distinct_actions())]
    outcomes = [spiel.action_to_string(-1, n) for n in range(spiel.max_chance_outcomes())]
    assert sorted(actions + outcomes) == sorted(game.moves)


@for_each(PLAYER_COUNTS)
@pytest.mark.parametrize("limit", [1, 5])
def test_a_game_ends_within_its_declared_length(game, limit):
    spiel = load(game, move_limit=limit)
    assert spiel.max_game_length() == limit
    for seed in range(10):
        state = play_out(spiel.new_initial_state(), seed)
        by_chance = sum(step.player == pyspiel.PlayerId.CHANCE for step in state.full_history())
        assert state.move_number() - by_chance <= limit
        assert by_chance <= spiel.max_chance_nodes_in_history()
        assert state.move_number() <= spiel.max_move_number()


@pytest.mark.parametrize(
    ("winners", "returns"),
    [([1], [-1, 1, -1, -1]), ([0, 2, 3], [1, -1, 1, 1]), ([0, 1, 2, 3], [1, 1, 1, 1])],
)
def test_each_winner_gets_one_and_the_others_minus_one_once(winners, returns):
    record = next(
        case["record"]
        for case in cases("games")
        if (case["winners"], case["record"]["players"]) == (winners, 4)
    )
    *moves, last = record["moves"]
    state = load(spookbox.replay(record).game).new_initial_state()
    for move in moves:
        assert play(state, [move]).returns() == [0] * 4
    acting = [any(state.legal_actions_mask(seat)) for seat in range(4)]
    assert acting == [seat == state.current_player() for seat in range(4)]
    assert play(state, [last]).returns() == state.rewards() == returns
    assert not any(state.legal_actions(seat) for seat in range(4))


def test_a_draw_gives_nothing():
    game = pyspiel.load_game("spookbox_peek_a_boo(players=3,move_limit=5)")
    assert play_out(game.new_initial_state(), seed=0).returns() == [0, 0, 0]


@for_each([game for game in COMBINATIONS if game.players == 2][::2])
def test_no_way_to_end_a_zero_sum_game_has_two_winners(game):
    # Ties are rare, so try everything in the last two moves.
    for table in moments(game):
        if table.actor is None and load(game).utility_sum() == 0:
            state = play(load(game).new_initial_state(), table.record()["moves"][:-2])
            for child in map(state.child, state.legal_actions()):
                ends = [child, *map(child.child, child.legal_actions())]
                assert {sum(end.returns()) for end in ends} == {0}


@pytest.mark.parametrize(
    ("game_string", "utility"),
    [
        ("spookbox_peek_and_push", "ZERO_SUM"),
        ("spookbox_phantom_rallye", "ZERO_SUM"),
        ("spookbox_peek_a_boo", "ZERO_SUM"),
        ("spookbox_peek_a_boo(expert=true)", "GENERAL_SUM"),
        ("spookbox_phantom_rallye(players=3)", "GENERAL_SUM"),
    ],
)
def test_only_two_players_who_cannot_tie_play_for_a_zero_sum(game_string, utility):
    assert pyspiel.load_game(game_string).get_type().utility.name == utility


@for_each(DEFAULTS)
def test_a_refused_action_says_why_and_changes_nothing(game):
    state = mirror(midgame(game))
    before, count = everything(state), state.num_distinct_actions()
    illegal = [action for action in range(count) if action not in state.legal_actions()]
    for action in [-2, count, *illegal[:1]]:
        with pytest.raises(spookbox.IllegalMove, match=r"from 0 to|is illegal"):
            state.apply_action(action)
    assert everything(state) == before


# Parameters.


@for_each(COMBINATIONS)
def test_every_option_is_a_parameter_and_survives_the_game_string(game):
    spiel = pyspiel.load_game(str(load(game)))
    assert set(spiel.get_parameters()) == {"players", *game.options}
    assert spiel.new_initial_state().to_spookbox().game == game


@for_each(DEFAULTS)
def test_the_defaults_are_the_librarys(game):
    assert pyspiel.load_game(short_name(game.name)).new_initial_state().to_spookbox().game == game


@pytest.mark.parametrize(
    ("game_string", "error", "cause"),
    [
        ("spookbox_peek_and_push(size=6)", ValueError, "size must be 3, 4 or 5, not 6"),
        ("spookbox_peek_and_push(players=3)", ValueError, "players must be 2, not 3"),
        ("spookbox_peek_a_boo(move_limit=0)", ValueError, "move_limit must be .* from 1"),
        ("spookbox_phantom_rallye(board=clasic)", ValueError, 'board must be "classic"'),
        ("spookbox_phantom_rallye(board=cards%3D1)", ValueError, "lattice is missing"),
        ("spookbox_peek_a_boo(expert=1)", pyspiel.SpielError, "Wrong type for parameter expert"),
        ("spookbox_peek_a_boo(size=3)", pyspiel.SpielError, "Unknown parameter 'size'"),
    ],
)
def test_a_bad_parameter_is_refused_with_its_cause(game_string, error, cause):
    with pytest.raises(error, match=cause):
        pyspiel.load_game(game_string)


def test_a_shipped_board_goes_by_its_name():
    game = pyspiel.load_game("spookbox_phantom_rallye(board=cobweb)")
    assert game.get_parameters()["board"] == "cobweb"
    assert game.new_initial_state().to_spookbox().game.options["board"]["name"] == "Cobweb"


@pytest.mark.parametrize("text", [BOARD, BOARD.replace("\n", "\r\n")], ids=["unix", "windows"])
def test_a_board_text_survives_every_way_of_saving_a_game(text):
    game = pyspiel.load_game("spookbox_phantom_rallye", {"board": text, "move_limit": 20})
    state = play(game.new_initial_state(), ["card 1", "roll"])
    board = state.to_spookbox().game.options["board"]
    assert board["name"] == "Grün, (100%41) = a|b/c\\n"
    for again in [
        pyspiel.load_game(str(game)),
        pyspiel.load_game("spookbox_phantom_rallye", game.get_parameters()),
        pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))[0],
        pickle.loads(pickle.dumps(game)),
    ]:
        assert again == game
        assert again.new_initial_state().to_spookbox().game.options["board"] == board
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


# Copies.

COPIERS = {
    "clone": lambda state: state.clone(),
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda state: pickle.loads(pickle.dumps(state)),
    "serialize": lambda state: state.get_game().deserialize_state(state.serialize()),
}


@pytest.mark.parametrize("copier", COPIERS)
@for_each(DEFAULTS)
def test_a_copy_and_its_original_go_their_own_ways(game, copier):
    state = play(load(game, move_limit=60).new_initial_state(), midgame(game).record()["moves"])
    before = everything(state)
    twin = COPIERS[copier](state)
    assert everything(twin) == before
    assert everything(play_out(twin, seed=1)) == everything(replayed(twin))
    list(wander(state.to_spookbox(), Random(1), 10))
    assert everything(state) == before
    assert everything(play_out(state, seed=2)) == everything(replayed(state))


def test_a_pickle_loads_in_a_new_process_which_then_ends_cleanly():
    custom = pyspiel.load_game("spookbox_phantom_rallye", {"board": BOARD}).new_initial_state()
    states = [play(custom, ["card 1"]), *(mirror(midgame(game)) for game in DEFAULTS)]
    script = (
        "import json, pickle, sys; states = pickle.load(sys.stdin.buffer); "
        "print(json.dumps([[str(s.get_game()), s.information_state_string(0)] for s in states]))"
    )
    command = [sys.executable, "-c", script]
    told = subprocess.run(command, input=pickle.dumps(states), stdout=subprocess.PIPE, check=True)
    expected = [[str(state.get_game()), state.information_state_string(0)] for state in states]
    assert json.loads(told.stdout) == expected


def test_without_the_extra_the_import_says_how_to_get_it():
    script = "import sys; sys.modules['pyspiel'] = None; import spookbox.adapters.openspiel"
    failed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "extra 'openspiel'" in failed.stderr.splitlines()[-1]


# Observations.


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


# Secrets.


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


# Bots and algorithms.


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
