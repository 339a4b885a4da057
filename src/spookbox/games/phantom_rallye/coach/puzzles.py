"""Machines for one player to repair with the fewest gears. scripts/make-puzzles writes them."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal, TypeAlias, TypedDict, cast, get_args

from spookbox.core.wording import quoted

from ..rules import views
from ..rules.board import GHOSTS, Board, Card
from ..rules.gears import Lattice
from ..rules.machine import outcome
from ..rules.posts import COLOURS, POST_BY_NAME, POST_NAMES, Posts, names

DATA_FILE = "puzzles.toml"

Idea: TypeAlias = Literal["chain", "relay", "fork", "detour", "triangle", "jam"]
"""What a chapter is about, from the first to the last."""


class PuzzleInfo(TypedDict):
    """All that a player is told of a puzzle."""

    id: str
    lattice: Lattice
    posts: str
    card: views.Plan
    box: views.Spare
    fewest: int


class Chapter(TypedDict):
    idea: Idea
    puzzles: list[PuzzleInfo]


class Book(TypedDict):
    chapters: list[Chapter]


class Trial(views.Preview):
    stars: Literal[0, 1, 2]


@dataclass(frozen=True)
class Puzzle:
    id: str
    number: int
    idea: Idea
    drawing: str
    board: Board
    fewest: int

    @property
    def card(self) -> Card:
        return self.board.cards[0]

    def info(self) -> PuzzleInfo:
        crank, ghosts = self.card
        return {
            "id": self.id,
            "lattice": self.board.lattice,
            "posts": self.drawing,
            "card": {"number": self.number, "crank": POST_NAMES[crank], "ghosts": names(ghosts)},
            "box": cast(views.Spare, dict.fromkeys(COLOURS, self.board.gears_per_colour)),
            "fewest": self.fewest,
        }

    def crank(self, posts: Sequence[str]) -> Trial:
        """Try gears on these posts: one star for a repair, and two if it takes the fewest.

        A ValueError says why the gears cannot be there.
        """
        seen = outcome(self.board.lattice, self.card, self._build(posts))
        repaired = len(seen["ghosts"]) == GHOSTS
        return {**seen, "stars": 0 if not repaired else 1 if len(posts) > self.fewest else 2}

    def _build(self, posts: Sequence[str]) -> Posts:
        gears, box = 0, self.board.gears_per_colour
        for name in posts:
            post = POST_BY_NAME.get(name)
            if post is None or (colour := self.board.colour_of(post)) is None:
                raise ValueError(f"there is no post {quoted(name)}")
            if (gears | self.card.purple_wheels) >> post & 1:
                raise ValueError(f"there is a wheel on {name} already")
            if (gears & self.board.posts[colour]).bit_count() == box:
                raise ValueError(f"no {colour} gear is left for {name}: the box holds {box}")
            gears |= 1 << post
        return gears


@cache
def puzzles() -> Mapping[str, Puzzle]:
    """Every puzzle by its id, in the order of the book."""
    rows = tomllib.loads(files(__package__).joinpath(DATA_FILE).read_text("utf-8"))["puzzles"]
    found = {}
    for number, row in enumerate(rows, start=1):
        drawing = row["posts"].replace("/", "\n")
        card = {"crank": row["crank"], "ghosts": row["ghosts"]}
        table = {"lattice": row["lattice"], "gears_per_colour": row["box"], "posts": drawing}
        board = Board.from_table({**table, "cards": [card]})
        found[row["id"]] = Puzzle(row["id"], number, row["idea"], drawing, board, row["fewest"])
    return found


def book() -> Book:
    return {
        "chapters": [
            {"idea": idea, "puzzles": [p.info() for p in puzzles().values() if p.idea == idea]}
            for idea in get_args(Idea)
        ]
    }


def judge(puzzle_id: str, answer: Mapping[str, Any]) -> Trial | None:
    return puzzles()[puzzle_id].crank(answer["gears"]) if puzzle_id in puzzles() else None
