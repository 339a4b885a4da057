"""Custom boards for the tests."""

TRIANGLE = {
    "lattice": "triangle",
    "gears_per_colour": 1,
    "posts": "RYGB\nGBRY\nYRBG\nBGYR",
    "cards": [
        {"crank": "a1", "ghosts": ["c1", "a3", "c3"]},
        {"crank": "b2", "ghosts": ["d2", "b4", "a1"]},
    ],
}

ONE_CARD = {
    "name": "One gear on b1 repairs it",
    "lattice": "square",
    "gears_per_colour": 1,
    "posts": "RYGB\n.BRY\nYRBG\nBGYR",
    "cards": [{"crank": "a1", "ghosts": ["c1", "d1", "b2"]}],
}

LARGEST = {
    "lattice": "triangle",
    "gears_per_colour": 4,
    "posts": "RYGBRYGBRY\nGBRYGBRYGB\n" * 5,
    "cards": [{"crank": "j10", "ghosts": ["i10", "j8", "a1"]}] * 64,
}
