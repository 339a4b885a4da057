"""The cases in tests/cases, which a separate implementation of the rules produced."""

import json
from pathlib import Path

import pytest

import spookbox


def cases(name):
    found = json.loads((Path(__file__).parents[1] / "cases" / f"{name}.json").read_text("utf-8"))
    titles = [case.get("rule") or case["record"]["game"] for case in found]
    return pytest.mark.parametrize("case", found, ids=titles)


def start_of(record):
    return spookbox.replay({**record, "moves": []})


@cases("games")
def test_a_whole_game_offers_as_many_moves_and_ends_the_same(case):
    state = start_of(case["record"])
    counts = []
    for move in case["record"]["moves"]:
        counts.append(len(state.legal_moves()))
        state.apply(move)
    assert counts == case["legal_counts"]
    assert (state.winners, state.scores) == (case["winners"], case["scores"])


@cases("positions")
def test_a_fine_point_of_the_rules(case):
    state = spookbox.replay(case["record"])
    before = state.record(), state.view(None), state.event(0)
    for move in case["refused"]:
        with pytest.raises(spookbox.IllegalMove):
            state.apply(move)
    assert (state.record(), state.view(None), state.event(0)) == before
    assert state.actor == case["actor"]
    assert sorted(state.legal_moves()) == sorted(case["legal"])
    assert (state.winners, state.scores) == (case["winners"], case["scores"])


def count_paths(state, counts, depth=0):
    moves = state.legal_moves()
    counts[depth] += len(moves)
    if depth + 1 < len(counts):
        for move in moves:
            branch = state.copy()
            branch.apply(move)
            count_paths(branch, counts, depth + 1)


@cases("counts")
def test_the_number_of_move_sequences(case):
    counts = [0] * len(case["paths"])
    count_paths(spookbox.replay(case["record"]), counts)
    assert counts == case["paths"]


def witnessed(record, seat):
    state = start_of(record)
    views, events = [], []
    for move in record["moves"]:
        state.apply(move)
        views.append(state.view(seat))
        events.append(state.event(seat))
    return views, events


@cases("twins")
def test_twin_games_differ_only_for_those_who_saw_the_difference(case):
    a, b = case["a"], case["b"]
    for seat in case["same"]:
        assert witnessed(a, seat) == witnessed(b, seat)
    for seat in case["different"]:
        assert witnessed(a, seat)[1] != witnessed(b, seat)[1]
    for seat in case["forgotten"]:
        assert spookbox.replay(a).view(seat) == spookbox.replay(b).view(seat)
