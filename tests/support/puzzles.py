"""The answers to the gear puzzles, which the product never gives out."""

import tomllib
from importlib.resources import files

from spookbox.games.phantom_rallye.boards.solver import Solver
from spookbox.games.phantom_rallye.coach.puzzles import DATA_FILE, puzzles
from spookbox.games.phantom_rallye.rules.posts import names

ALL = list(puzzles().values())

_TEXT = files("spookbox.games.phantom_rallye.coach").joinpath(DATA_FILE).read_text("utf-8")
LURES = {row["id"]: row.get("lure") for row in tomllib.loads(_TEXT)["puzzles"]}


def chapter(idea):
    return [puzzle for puzzle in ALL if puzzle.idea == idea]


def solution(puzzle):
    return names(Solver(puzzle.board).repair(puzzle.card))


def free_posts(puzzle, colour=None):
    posts = puzzle.board.posts[colour] if colour else sum(puzzle.board.posts.values())
    return names(posts & ~puzzle.card.purple_wheels)
