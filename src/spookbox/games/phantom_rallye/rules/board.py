"""A board with its plan cards, and the checks that it must pass to be played on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, get_args

from spookbox.core.options import Choice, Number
from spookbox.core.wording import one_of, quoted

from .gears import Lattice, turn_crank
from .posts import COLOURS, MAX_SIDE, POST_BY_NAME, Colour, Post, Posts, together

GHOSTS = 3
MAX_CARDS = 64
MAX_NAME = 100
MAX_DRAWING = 2000

_LATTICE = Choice("lattice", get_args(Lattice), default="square")
GEARS_PER_COLOUR = Number("gears_per_colour", 1, 4, default=3)
_BOARD_KEYS = ("lattice", "gears_per_colour", "posts", "cards")
_CARD_KEYS = ("crank", "ghosts")
_COLOUR_BY_LETTER = {colour[0].upper(): colour for colour in COLOURS}
_NO_POST = "."


class Card(NamedTuple):
    crank: Post
    ghosts: Posts

    @property
    def purple_wheels(self) -> Posts:
        return self.ghosts | 1 << self.crank


@dataclass(frozen=True)
class Board:
    lattice: Lattice
    gears_per_colour: int
    posts: Mapping[Colour, Posts]
    cards: Sequence[Card]

    @classmethod
    def from_table(cls, table: object) -> Self:
        """Read what a board's TOML file holds, or raise a ValueError that names the fault."""
        keys = _keys(table, *_BOARD_KEYS, optional="name")
        name = keys.get("name", "")
        if not isinstance(name, str) or len(name) > MAX_NAME:
            raise ValueError(f"name must be text of at most {MAX_NAME} characters")
        lattice = _plain(keys["lattice"])
        _LATTICE.check(lattice)
        GEARS_PER_COLOUR.check(keys["gears_per_colour"])
        if not isinstance(keys["cards"], list) or not 1 <= len(keys["cards"]) <= MAX_CARDS:
            raise ValueError(f"cards must be a list of 1 to {MAX_CARDS} cards")

        cards: list[Card] = []
        board = cls(lattice, keys["gears_per_colour"], _read_posts(keys["posts"]), cards)
        for number, card in enumerate(keys["cards"], start=1):
            try:
                cards.append(board._read_card(card))
            except ValueError as fault:
                raise ValueError(f"card {number}: {fault}") from None
        return board

    def colour_of(self, post: Post) -> Colour | None:
        return next((colour for colour, posts in self.posts.items() if posts >> post & 1), None)

    def fault_in(self, card: Card) -> str | None:
        if card.purple_wheels.bit_count() != GHOSTS + 1:
            return "the crank and the ghosts must be on four different posts"
        for colour, posts in self.posts.items():
            # With every gear of a colour on the board, one of them must have somewhere to move.
            free = (posts & ~card.purple_wheels).bit_count()
            if free <= self.gears_per_colour:
                return (
                    f"free {colour} posts: {free}, but there must be more than "
                    f"gears_per_colour, which is {self.gears_per_colour}"
                )
        if not card.ghosts & ~turn_crank(self.lattice, card.crank, card.purple_wheels).turning:
            return "it is repaired from the start: all ghosts turn without a gear"
        return None

    def _read_card(self, table: object) -> Card:
        keys = _keys(table, *_CARD_KEYS)
        if not isinstance(keys["ghosts"], list) or len(keys["ghosts"]) != GHOSTS:
            raise ValueError(f"ghosts must be a list of {GHOSTS} posts")
        card = Card(self._read_post(keys["crank"]), together(map(self._read_post, keys["ghosts"])))
        if fault := self.fault_in(card):
            raise ValueError(fault)
        return card

    def _read_post(self, name: object) -> Post:
        post = POST_BY_NAME.get(_plain(name)) if isinstance(name, str) else None
        if post is None or self.colour_of(post) is None:
            raise ValueError(f"there is no post {quoted(name)}")
        return post


def tidy(table: object) -> dict[str, Any]:
    """A checked board's table, with its keys, lattice and cards in lower case."""
    keys = _keys(table, *_BOARD_KEYS, optional="name")
    cards = [_keys(card, *_CARD_KEYS) for card in keys["cards"]]
    return keys | {
        "lattice": _plain(keys["lattice"]),
        "cards": [
            {"crank": _plain(card["crank"]), "ghosts": [*map(_plain, card["ghosts"])]}
            for card in cards
        ],
    }


def _plain(typed: Any) -> Any:
    return typed.strip().lower() if isinstance(typed, str) else typed


def _keys(table: object, *required: str, optional: str | None = None) -> dict[str, Any]:
    known = [optional, *required] if optional else required
    if not isinstance(table, dict):
        raise ValueError(f"expected a table with {', '.join(required)}, not {quoted(table)}")
    found = {}
    for typed, value in table.items():
        if (key := _plain(typed)) not in known:
            raise ValueError(f"there is no key {quoted(typed)}; choose {one_of(known)}")
        if key in found:
            raise ValueError(f"{key} is there more than once")
        found[key] = value
    for key in required:
        if key not in found:
            raise ValueError(f"{key} is missing")
    return found


def _read_posts(drawing: object) -> dict[Colour, Posts]:
    if not isinstance(drawing, str) or len(drawing) > MAX_DRAWING:
        raise ValueError(f"posts must be text of at most {MAX_DRAWING} characters")
    rows = ["".join(line.split()) for line in drawing.split("\n") if line.strip()]
    if not 1 <= len(rows) <= MAX_SIDE:
        raise ValueError(f"posts must have 1 to {MAX_SIDE} rows, not {len(rows)}")

    posts = dict.fromkeys(COLOURS, 0)
    for row, letters in enumerate(rows):
        place = f"posts, row {row + 1}"
        for column, letter in enumerate(letters):
            if colour := _COLOUR_BY_LETTER.get(letter.upper()):
                posts[colour] |= 1 << row * MAX_SIDE + column
            elif letter != _NO_POST:
                allowed = one_of([*_COLOUR_BY_LETTER, "a dot"])
                raise ValueError(f"{place}: {quoted(letter)} is not {allowed}")
        if len(letters) > MAX_SIDE:
            raise ValueError(f"{place}: it has {len(letters)} cells, and {MAX_SIDE} is the most")
        if len(letters) != len(rows[0]):
            raise ValueError(f"{place}: it has {len(letters)} cells, but row 1 has {len(rows[0])}")
    return posts
