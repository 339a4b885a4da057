"""Boards: what loading one checks, and how its wheels mesh."""

import re
from itertools import product
from random import Random

import pytest

import spookbox
from spookbox.games.phantom_rallye.rules.gears import turn_crank
from spookbox.games.phantom_rallye.rules.posts import MAX_SIDE, each, together
from tests.rules.boards import ONE_CARD

(CARD,) = ONE_CARD["cards"]


def load(**changes):
    return spookbox.load("phantom-rallye", board={**ONE_CARD, **changes})


def second_card(**changes):
    return {"cards": [CARD, {**CARD, **changes}]}


FAULTS = {
    'lattice must be "square" or "triangle", not \'hex\'': {"lattice": "hex"},
    "gears_per_colour must be a whole number from 1 to 4, not 5": {"gears_per_colour": 5},
    "there is no key 'post'; choose name, lattice": {"post": ""},
    "name must be text of at most 100 characters": {"name": "x" * 101},
    "posts must be text of at most 2000 characters": {"posts": " " * 10**7},
    "posts must have 1 to 10 rows, not 0": {"posts": "\n"},
    "posts must have 1 to 10 rows, not 11": {"posts": "RYGB\n" * 11},
    "posts, row 1: it has 11 cells, and 10 is the most": {"posts": "R" * 11},
    "posts, row 2: it has 3 cells, but row 1 has 4": {"posts": "RYGB\nRYG"},
    "posts, row 2: 'P' is not R, Y, G, B or a dot": {"posts": "RYGB\nRYGP"},
    "cards must be a list of 1 to 64 cards": {"cards": [CARD] * 65},
    "card 1: crank is missing": {"cards": [{"ghosts": CARD["ghosts"]}]},
    "card 2: ghosts must be a list of 3 posts": second_card(ghosts=["c1", "d1"]),
    "card 2: there is no post 'a2'": second_card(crank="a2"),
    "card 2: there is no post 'k1'": second_card(crank="k1"),
    "card 2: the crank and the ghosts must be on four different posts": second_card(crank="c1"),
    "card 2: it is repaired from the start": second_card(crank="b1"),
    "card 2: free green posts: 1, but there must be more": second_card(ghosts=["c1", "d3", "b2"]),
}


@pytest.mark.parametrize(("cause", "changes"), FAULTS.items(), ids=FAULTS)
def test_a_fault_in_a_board_is_named_with_its_place(cause, changes):
    with pytest.raises(ValueError, match=re.escape(f"board: {cause}")):
        load(**changes)


def test_junk_anywhere_in_a_board_is_refused_in_a_short_line():
    loop = []
    loop.append(loop)
    for junk in [None, True, 1.0, -1, 10**5000, "x" * 10**6, [], {}, [None] * 10**6, loop, {0: 0}]:
        boards = [{key: junk} for key in ONE_CARD]
        boards += [second_card(**{key: junk}) for key in CARD]
        boards += [{"cards": [junk]}, second_card(ghosts=["c1", "d1", junk])]
        for changes in boards:
            with pytest.raises(ValueError, match=r"^board: .{,200}$"):
                load(**changes)


def test_blank_lines_spaces_and_case_mean_nothing_in_a_board():
    drawing = "\r\n  r y g b\r\n\r\n\t. B R Y\nYRBG\n   BGYR  \n\n"
    assert load(posts=drawing, cards=[{**CARD, "crank": " A1"}]).board == load().board


def mesh(lattice, one, other):
    """By the distance between the wheels' centres, as on the table."""

    def centre(post):
        row, column = divmod(post, MAX_SIDE)
        if lattice == "square":
            return complex(column, row)
        return complex(column + row % 2 / 2, row * 3**0.5 / 2)

    return abs(abs(centre(one) - centre(other)) - 1) < 1e-9


@pytest.mark.parametrize(("lattice", "can_jam"), [("square", False), ("triangle", True)])
def test_wheels_that_touch_turn_opposite_ways_or_jam(lattice, can_jam):
    rng = Random(1)
    jams = 0
    for _ in range(100):
        wheels = rng.sample(range(MAX_SIDE**2), 35)
        clockwise = {wheels[0]: True}
        for wheel in (joined := [wheels[0]]):
            for other in wheels:
                if other not in clockwise and mesh(lattice, wheel, other):
                    clockwise[other] = not clockwise[wheel]
                    joined.append(other)
        jammed = any(
            clockwise[one] == clockwise[other] and mesh(lattice, one, other)
            for one, other in product(joined, joined)
        )
        motion = turn_crank(lattice, wheels[0], together(wheels))
        assert (motion.jammed, each(motion.turning)) == (jammed, [] if jammed else sorted(joined))
        jams += jammed
    assert bool(jams) == can_jam
