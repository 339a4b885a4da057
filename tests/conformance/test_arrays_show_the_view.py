"""Any game's arrays start with the table as its view shows it: no less, and no more."""

from copy import deepcopy
from math import prod
from random import Random

import pytest

import spookbox
from spookbox.forms.arrays import Arrays
from spookbox.games import GAMES
from tests.conformance.setups import COMBINATIONS, moments, wander

WALKS, STEPS = 3, 8


def follow(arrays, state):
    event = state.event(arrays.seat)
    if event["actor"] == arrays.seat:
        arrays.act()
    arrays.observe(event)


def positions(game, seat, deduce):
    """Several short walks from each moment, so that many positions differ in one thing or none."""
    rng = Random(1)
    for moment in moments(game):
        start, arrays = game.new_state(), GAMES[game.name].arrays(game, seat, deduce=deduce)
        for move in moment.record()["moves"]:
            start.apply(move)
            follow(arrays, start)
        yield start, arrays
        shared = {id(each): each for each in (game, arrays.layout)}
        for _ in range(WALKS):
            state, walker = start.copy(), deepcopy(arrays, shared.copy())
            for _ in wander(state, rng, STEPS):
                follow(walker, state)
                yield state, walker


def hold_to_the_view(name):
    idle, reunions = {}, 0
    for number, game in enumerate(game for game in COMBINATIONS if game.name == name):
        seat, view_of, table_of, values = number % game.players, {}, {}, {}
        for state, arrays in positions(game, seat, deduce=number % 3 == 1):
            layout = arrays.layout
            table = bytes(arrays.numbers(state.actor)[: layout.table_size])
            for part, start in layout.starts.items():
                if start < len(table) and idle.setdefault(part, True):
                    bits = table[start : start + prod(layout.shapes[part])]
                    idle[part] = values.setdefault(part, bits) == bits
            # No agent acts while chance does, and the last view shows secrets that arrays omit.
            if isinstance(state.actor, int):
                view = repr(state.view(seat))
                reunions += view in table_of
                assert view_of.setdefault(table, view) == view, "two views have one array"
                assert table_of.setdefault(view, table) == table, "one view has two arrays"
    assert [part for part in idle if idle[part]] == [], "a part never changes"
    assert reunions


@pytest.mark.parametrize("name", GAMES)
def test_the_tables_parts_differ_exactly_where_the_views_do(name):
    hold_to_the_view(name)


def assert_found(name, spoil, fault, monkeypatch):
    honest = Arrays.numbers

    def numbers(arrays, actor):
        bits = honest(arrays, actor)
        spoil(arrays, bits)
        return bits

    monkeypatch.setattr(Arrays, "numbers", numbers)
    with pytest.raises(AssertionError, match=fault):
        hold_to_the_view(name)


def blank(arrays, bits, parts):
    for part in parts:
        start, size = arrays.layout.starts[part], prod(arrays.layout.shapes[part])
        bits[start : start + size] = bytes(size)


def table_parts(name):
    return [*GAMES[name].arrays.parts(spookbox.load(name)).table]


@pytest.mark.parametrize("name", GAMES)
def test_a_constant_table_is_found(name, monkeypatch):
    parts = table_parts(name)
    assert_found(name, lambda *both: blank(*both, parts), "two views have one array", monkeypatch)


@pytest.mark.parametrize("name", GAMES)
def test_a_dropped_part_is_found(name, monkeypatch):
    parts = table_parts(name)[:1]
    assert_found(name, lambda *both: blank(*both, parts), "two views|never changes", monkeypatch)


def test_a_dropped_part_is_found_though_the_others_imply_it(monkeypatch):
    fault = "a part never changes"
    assert_found("phantom-rallye", lambda *both: blank(*both, ["crank"]), fault, monkeypatch)


@pytest.mark.parametrize("name", GAMES)
def test_something_that_the_view_does_not_show_is_found(name, monkeypatch):
    rng = Random(1)

    def add_noise(arrays, bits):
        bits[0] += rng.choice([0, 2])

    assert_found(name, add_noise, "one view has two arrays", monkeypatch)
