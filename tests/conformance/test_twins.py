"""No secret reaches a seat, or a spectator, that has not witnessed it."""

from random import Random
from zlib import crc32

import pytest

import spookbox
from spookbox.games import GAMES
from tests.conformance.setups import (
    COMBINATIONS,
    TWIN_MAKERS,
    for_each,
    moments,
    onlookers,
    refusal,
    wander,
)

LAST_STEPS = 8
"""How far back from each moment the twins are compared. Moments of all kinds share the work."""


def histories(game, rng):
    yield from (state.record()["moves"] for state in moments(game))
    # Late in a game few secrets are left, so take many openings too.
    for _ in range(10):
        yield list(wander(game.new_state(), rng, rng.randrange(20, 60)))


def actors_of(game, moves):
    state, actors = game.new_state(), []
    for move in moves:
        actors.append(state.actor)
        state.apply(move)
    return actors


def impressions(game, moves, seat):
    state = game.new_state()
    for number, move in enumerate(moves):
        state.apply(move)
        if number < len(moves) - LAST_STEPS:
            continue
        yield "event", state.event(seat)
        if state.actor is not None:
            yield "view", state.view(seat)
        if isinstance(state.actor, int):
            yield "legal moves", state.legal_moves()
    if isinstance(state.actor, int):
        legal = state.legal_moves()
        due = {move.kind for move in legal}
        tries = [move for move in game.moves if move.kind in due and move not in legal][:24]
        tries += [move for move in game.moves[::40] if move not in legal]
        yield "refusal", [refusal(state, move) for move in tries]


def compare_twins(game):
    """Return the kinds of move that ended a history whose twin was really another game."""
    rng = Random(1)
    tested = set()
    for moves in histories(game, rng):
        actors = actors_of(game, moves)
        for seat in rng.sample(onlookers(game), 2):
            twin = TWIN_MAKERS[game.name](game, moves, actors, seat, rng)
            if twin == moves:
                continue
            tested.add(moves[-1].split()[0])
            pairs = zip(impressions(game, moves, seat), impressions(game, twin, seat), strict=True)
            for (door, ours), (_, theirs) in pairs:
                # As text, so that the order of the keys counts too.
                assert repr(ours) == repr(theirs), f"the {door} leaked to {seat}: {moves}, {twin}"
    return tested


@pytest.mark.parametrize("name", TWIN_MAKERS)
def test_twin_games_look_the_same_to_a_seat_after_every_kind_of_move(name):
    games = [game for game in COMBINATIONS if game.name == name]
    tested = set().union(*map(compare_twins, games))
    # A twin may need more than the opening move to differ in.
    opening = games[0].new_state().legal_moves()[0].kind
    assert tested >= {move.kind for move in games[0].moves} - {opening}


@for_each([spookbox.load(name) for name in GAMES if name not in TWIN_MAKERS])
def test_a_game_without_twins_makes_every_move_in_the_open(game):
    for state in moments(game)[1:]:
        assert state.event(None)["move"] == state.record()["moves"][-1]


def past(state):
    """A checksum of all moves, the secret ones too."""
    return crc32(" ".join(state._notations()).encode())


LEAKS = {
    "view": ("_view", lambda state, view: {**view, "id": past(state)}),
    "event": ("_event", lambda state, event: {**event, "id": past(state)}),
    "legal moves": ("legal_moves", lambda state, legal: legal[:: -1 if past(state) % 2 else 1]),
    "refusal": ("_why_not", lambda state, reason: f"{reason}, after {past(state)}"),
}


@pytest.mark.parametrize("door", LEAKS)
@for_each([spookbox.load(name) for name in TWIN_MAKERS])
def test_the_twins_find_a_planted_leak(game, door, monkeypatch):
    moments(game)  # These are kept for other tests, so they must be made by the honest rules.
    name, spoil = LEAKS[door]
    rules = type(game.new_state())
    honest = getattr(rules, name)
    monkeypatch.setattr(rules, name, lambda state, *args: spoil(state, honest(state, *args)))
    with pytest.raises(AssertionError, match=f"the {door} leaked"):
        compare_twins(game)


@for_each([spookbox.load("peek-and-push"), spookbox.load("peek-a-boo", 4, expert=True)])
def test_the_twins_find_one_seats_secret_told_to_all(game, monkeypatch):
    honest = spookbox.State.event
    moments(game)

    def gossip(state, seat):
        actor = honest(state, seat)["actor"]
        return honest(state, seat if actor == spookbox.CHANCE else actor)

    monkeypatch.setattr(spookbox.State, "event", gossip)
    with pytest.raises(AssertionError, match="the event leaked"):
        compare_twins(game)
