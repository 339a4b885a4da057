"""What the stronger levels do in positions where one move is plainly right."""

from itertools import combinations, permutations
from random import Random

import pytest

import spookbox
from spookbox.games import GAMES
from spookbox.games.peek_a_boo.bots import race
from spookbox.games.peek_and_push.bots.deals import Deals
from spookbox.games.peek_and_push.bots.odds import Odds
from spookbox.games.peek_and_push.rules.grid import PATTERNS, holds
from tests.bots.playing import SET_UP, careless_game, events_of, ghost_turn, states_of


def asked(level, game, moves, seed=0):
    """The bot that is to act after `moves`, and what it is shown."""
    *_, state = states_of(game, moves)
    bot = spookbox.make_bot(level, game, state.actor, seed)
    for event in events_of(game, moves, state.actor):
        bot.observe(event)
    return bot, (state.view(state.actor), state.legal_moves())


def choice(level, game, moves, seed=0):
    bot, shown = asked(level, game, moves, seed)
    return bot.choose(*shown)


def prospects(game, moves):
    bot, shown = asked("expert", game, moves)
    return bot.evaluate(*shown)


@pytest.mark.parametrize("name", GAMES)
def test_expert_gives_every_legal_move_a_chance_and_a_reason(name):
    game = spookbox.load(name, **({"expert": True} if name == "peek-a-boo" else {}))
    moves = careless_game(game, seed=3, longest=200)
    bots = [spookbox.make_bot("expert", game, seat) for seat in (0, 1)]
    for state in states_of(game, moves):
        for bot in bots:
            bot.observe(state.event(bot.seat))
        if isinstance(state.actor, int):
            weighed = bots[state.actor].evaluate(state.view(state.actor), state.legal_moves())
            assert list(weighed) == state.legal_moves()
            assert all(0 <= chance <= 1 and reason for chance, reason in weighed.values())


# Peek & Push


@pytest.mark.parametrize("size", [3, 4])
def test_the_odds_of_a_line_and_the_deals_agree_with_counting_every_deal(size):
    grid, rng = spookbox.load("peek-and-push", size=size).grid, Random(size)
    for _ in range(12):
        tiles = rng.sample(grid.tiles, len(grid.tiles))
        hidden = rng.sample(range(len(tiles)), 5)
        faces = {piece: tile for piece, tile in enumerate(tiles) if piece not in hidden}
        orders = permutations(tiles[piece] for piece in hidden)
        deals = [faces | dict(zip(hidden, order, strict=True)) for order in orders]
        for line in rng.sample(list(combinations(range(len(tiles)), size)), 4):
            for patterns in [*((pattern,) for pattern in PATTERNS), PATTERNS]:
                lines = ([deal[piece] for piece in line] for deal in deals)
                right = sum(any(holds(p, each) for p in patterns) for each in lines)
                assert Odds(grid, faces).of(line, patterns) == pytest.approx(right / len(deals))
            ready = Deals(grid.tiles, faces).ready(sum(1 << piece for piece in line))
            assert ready.bit_count() == right


GRID = spookbox.load("peek-and-push")
ROW_ONE_PEEKED = [
    *GRID.grid.deals,
    *("first 0", "peek a1", "peek b1", "peek a3", "peek b4", "peek c1", "peek d1"),
]


def test_expert_breaks_a_line_that_the_opponent_has_seen():
    moves = list(ROW_ONE_PEEKED)
    for _ in range(2):
        moves.append(choice("expert", GRID, moves))
    assert any(move.startswith("push column") for move in moves[-2:])


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_line_that_is_known_to_be_a_set_is_declared_as_one(level):
    moves = [*ROW_ONE_PEEKED, "peek a3", "peek a3"]
    assert choice(level, GRID, moves) == "declare row 1 same-symbol"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_stand_off_with_every_tile_known_is_ended_by_a_risk(level):
    game = spookbox.load("peek-and-push")
    rng = Random(0)
    while True:
        tiles = rng.sample(game.grid.tiles, 16)
        lines = ([tiles[cell] for cell in line.cells] for line in game.grid.lines)
        if not any(holds(pattern, line) for line in lines for pattern in PATTERNS):
            break
    cells = game.grid.cell_names
    peeks = [f"peek {cell}" for n in range(0, 16, 2) for cell in cells[n : n + 2] * 2]
    moves = [*(f"deal {tile}" for tile in tiles), "first 0", *peeks]
    *_, state = states_of(game, moves)
    bots = [spookbox.make_bot(level, game, seat, 1) for seat in (0, 1)]
    for bot in bots:
        for event in events_of(game, moves, bot.seat):
            bot.observe(event)
    while state.actor is not None:
        state.apply(bots[state.actor].choose(state.view(state.actor), state.legal_moves()))
        for bot in bots:
            bot.observe(state.event(bot.seat))
    assert state.view(None)["ending"] == "right-declaration"
    assert state.moves_left < game.move_limit - len(peeks) - 8


# Peek-a-Boo!

HALL = spookbox.load("peek-a-boo")


def test_the_stored_race_is_the_solution_of_todays_model():
    table = race.solved()
    for position in Random(1).sample(list(table), 500):
        assert race.before_the_roll(position, table) == pytest.approx(table[position], abs=0.001)


def test_expert_gives_no_mirror_to_a_rival_who_lacks_only_that():
    moves = [*SET_UP, *ghost_turn("joker 1 to 1")]
    for space in (2, 3, 4):
        moves += ghost_turn("joker 13 to 13") + ghost_turn(f"joker {space - 1} to {space}")
    moves += ["leave", *ghost_turn()]
    assert choice("hard", HALL, moves).kind == "check"
    assert choice("expert", HALL, moves).kind == "joker"
    assert choice("expert", HALL, [*moves, "joker 13 to 13", *ghost_turn()]).kind == "check"


def test_expert_shifts_a_figure_out_of_reach_of_the_rivals_token():
    star_turned_up = [*SET_UP, *ghost_turn("joker 5 to 6"), *ghost_turn("joker 6 to 14")]
    moves = [*star_turned_up, *ghost_turn("joker 9 to 7"), *ghost_turn("joker 7 to 15")]
    weighed = prospects(HALL, [*moves, *ghost_turn("joker 15 to 14")])
    assert weighed["shift to 12"].chance > weighed["shift to 9"].chance


# Phantom Rallye

# The short way from a1 goes over three red posts, and the box has two red gears.
DEAD_END = {
    "lattice": "square",
    "gears_per_colour": 2,
    "posts": "YRRRYGB\nY...B..\nGBYGR..\n.......\nYGBYGBR\nRYGBRYG",
    "cards": [{"crank": "a1", "ghosts": ["e1", "f1", "g1"]}],
}
RALLYE = spookbox.load("phantom-rallye")


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_a_builder_finds_its_way_out_of_a_dead_end(level):
    game = spookbox.load("phantom-rallye", board=DEAD_END, track=8, move_limit=1500)
    assert spookbox.play(game, [level] * 2).winners


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_crank_is_turned_only_on_a_machine_that_works(level):
    moves = spookbox.play(RALLYE, [level] * 2, seed=1).record()["moves"]
    claims = [event for event in events_of(RALLYE, moves, 0) if event["kind"] == "crank"]
    assert claims
    assert all(claim["cranking"]["repaired"] for claim in claims)
