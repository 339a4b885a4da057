"""The table does not remember: the same pieces and turn always give the same view."""

from random import Random

import pytest

import spookbox
from spookbox.games import GAMES
from tests.conformance.games import witness
from tests.conformance.setups import COMBINATIONS, for_each, moments, wander


def count_reunions(game):
    """Walk on from each moment in several ways, and compare the views wherever two walks meet."""
    rng = Random(1)
    at_a_glance = witness(game.name).at_a_glance
    first_seen = {}
    reunions = 0
    for start, moment in enumerate(moments(game)):
        for _ in range(5):
            state, way = moment.copy(), (start,)
            for move in wander(state, rng, 8):
                if state.actor is None:
                    break
                way += (move,)
                table = repr(at_a_glance(state))
                if table not in first_seen:
                    first_seen[table] = way, state.copy()
                first_way, other = first_seen[table]
                if way != first_way:
                    reunions += 1
                    seat = rng.choice([*range(game.players), None])
                    assert repr(state.view(seat)) == repr(other.view(seat)), "it remembers"
    return reunions


@for_each(COMBINATIONS)
def test_two_ways_to_the_same_table_give_the_same_view(game):
    assert count_reunions(game) >= 50


def assert_found(game, memory, monkeypatch):
    honest = spookbox.State.view
    monkeypatch.setattr(
        spookbox.State, "view", lambda state, seat: {**honest(state, seat), "past": memory(state)}
    )
    with pytest.raises(AssertionError, match="it remembers"):
        count_reunions(game)


@for_each([spookbox.load(name) for name in GAMES])
def test_a_planted_memory_of_the_last_move_is_found(game, monkeypatch):
    assert_found(game, lambda state: state.event(0), monkeypatch)


# Not for every game, since in some the pieces tell how many moves were made.
@for_each([spookbox.load(name) for name in ("peek-a-boo", "phantom-rallye", "peek-and-push")])
def test_a_planted_count_of_the_moves_is_found(game, monkeypatch):
    assert_found(game, lambda state: state.moves_left, monkeypatch)
