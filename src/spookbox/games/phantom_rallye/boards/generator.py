"""Makes up a board and its cards from a seed, and writes them as a file for people to edit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import TypeVar

from ..rules.board import GHOSTS, Board, Card
from ..rules.gears import Lattice, neighbours
from ..rules.posts import COLOURS, MAX_SIDE, POST_NAMES, Colour, Post, Posts, each, names, together
from .gaps import Round, gaps
from .solver import WORK_LIMIT, Solver, TooHard

MIN_SIDE = 4

_GRADES = 5
_DRAWS = 2000
_SWAPS_A_POST = 200

_T = TypeVar("_T")


@dataclass(frozen=True, kw_only=True)
class Design:
    lattice: Lattice
    columns: int
    rows: int
    gears_per_colour: int
    cards: int

    @property
    def hardest(self) -> int:
        """Two thirds of the box. A repair that needs more waits too long for the right colours."""
        return -(-2 * len(COLOURS) * self.gears_per_colour // 3)


def generate(design: Design, seed: int) -> str:
    """A board file that passes every check. A ValueError says why the design allows none."""
    outline = _outline(design)
    needed = len(COLOURS) * (design.gears_per_colour + 1) + GHOSTS + 1
    if len(outline) < needed:
        raise ValueError(
            f"this board has {len(outline)} posts, and {design.gears_per_colour} gears a colour "
            f"need {needed}: give it more rows or columns, or fewer gears"
        )
    rng = Random(seed)
    posts = _paint(design.lattice, outline, rng)
    board = Board(design.lattice, design.gears_per_colour, posts, cards=())
    deck = _deal(design, _grade(design, board, rng))
    if len(deck) < design.cards:
        raise ValueError(
            f"only {len(deck)} good cards were found for this board: "
            "ask for fewer, or give it more rows or columns"
        )
    return _as_file(design, f"Board {seed}", board, deck)


def _pick(rng: Random, items: Sequence[_T]) -> _T:
    # Of all that Random offers, only random() is promised to stay the same in every Python.
    return items[int(rng.random() * len(items))]


def _outline(design: Design) -> list[Post]:
    """Indented rows are a post shorter, and a square board of some size has round corners."""
    rows, columns = range(design.rows), range(design.columns)
    cells = {(row, column) for row in rows for column in columns}
    if design.lattice == "triangle":
        cells -= {(row, columns[-1]) for row in rows[1::2]}
    elif min(design.rows, design.columns) > MIN_SIDE + 1:
        cells -= {(row, column) for row in (0, rows[-1]) for column in (0, columns[-1])}
    return sorted(row * MAX_SIDE + column for row, column in cells)


def _paint(lattice: Lattice, outline: Sequence[Post], rng: Random) -> dict[Colour, Posts]:
    """Equal shares, with neighbours unlike wherever that can be, so that any roll may help."""
    shuffled = sorted(outline, key=lambda _: rng.random())
    shares = [together(shuffled[n :: len(COLOURS)]) for n in range(len(COLOURS))]
    around = {post: neighbours(lattice, 1 << post) for post in outline}

    def alike(post: Post, share: Posts) -> int:
        return (around[post] & share).bit_count()

    for _ in range(_SWAPS_A_POST * len(outline)):
        one, other = _pick(rng, outline), _pick(rng, outline)
        a, b = (next(n for n, s in enumerate(shares) if s >> post & 1) for post in (one, other))
        both = 1 << one | 1 << other
        before = alike(one, shares[a]) + alike(other, shares[b])
        if a != b and alike(other, shares[a] ^ both) + alike(one, shares[b] ^ both) <= before:
            shares[a] ^= both
            shares[b] ^= both
    return dict(zip(COLOURS, shares, strict=True))


def _draw_cards(design: Design, board: Board, rng: Random) -> Iterator[Card]:
    """Cards that load, each on other posts, and with no two purple wheels in touch."""
    posts = sum(board.posts.values())
    seen = set()
    for _ in range(_DRAWS):
        crank = _pick(rng, each(posts))
        near = wheels = 1 << crank
        for _ in range(_pick(rng, range(2, design.hardest + 2))):
            near |= neighbours(board.lattice, near) & posts
        for _ in range(GHOSTS):
            if apart := near & ~wheels & ~neighbours(board.lattice, wheels):
                wheels |= 1 << _pick(rng, each(apart))
        card = Card(crank, wheels ^ 1 << crank)
        if wheels not in seen and board.fault_in(card) is None:
            seen.add(wheels)
            yield card


def _grade(design: Design, board: Board, rng: Random) -> dict[int, list[Card]]:
    """Cards by the fewest gears that repair them."""
    graded: dict[int, list[Card]] = defaultdict(list)
    wanted = range(design.hardest, 0, -1)[:_GRADES]
    for card in _draw_cards(design, board, rng):
        # This count ignores colours and jams, and spares the solver most of the cards.
        at_least = gaps(Round.on(board, card), 0)[-1]
        if at_least > design.hardest or len(graded[at_least]) >= design.cards:
            continue
        try:
            # With a share of the limit for each card, the whole board can be checked.
            repair = Solver(board, WORK_LIMIT // max(design.cards, 50)).repair(card)
        except TooHard:
            continue
        if repair is not None and repair.bit_count() <= design.hardest:
            graded[repair.bit_count()].append(card)
        if all(len(graded[gears]) * len(wanted) >= design.cards for gears in wanted):
            break
    return {gears: cards for gears, cards in graded.items() if cards}


def _deal(design: Design, graded: dict[int, list[Card]]) -> list[tuple[int, Card]]:
    """Cards from each of the hardest grades in turn, and easier ones if those run out."""
    piles = [[(gears, card) for card in graded[gears]] for gears in sorted(graded, reverse=True)]
    in_turn = [card for hand in zip_longest(*piles[:_GRADES][::-1]) for card in hand if card]
    easier = [card for pile in piles[_GRADES:] for card in pile]
    return sorted((in_turn + easier)[: design.cards], key=lambda graded: graded[0])


def _as_file(design: Design, name: str, board: Board, deck: Sequence[tuple[int, Card]]) -> str:
    triangle = board.lattice == "triangle"
    lines = [
        f'name = "{name}"',
        f'lattice = "{board.lattice}"',
        f"gears_per_colour = {board.gears_per_colour}",
        "",
        "# One letter a post (Red, Yellow, Green, Blue); a dot is no post.",
        "# Columns are a, b, c ... from the left, rows 1, 2, 3 ... from the top.",
    ]
    if triangle:
        lines += [
            "# Every other row sits half a step to the right. Three wheels that all touch jam."
        ]
    lines += ['posts = """']
    for row in range(design.rows):
        colours = [board.colour_of(row * MAX_SIDE + column) for column in range(design.columns)]
        letters = " ".join(colour[0].upper() if colour else "." for colour in colours)
        lines += [" " * (triangle and row % 2) + letters]
    lines += ['"""', "", "# The easiest card comes first.", "cards = ["]
    for number, (gears, card) in enumerate(deck, start=1):
        ghosts = ", ".join(f'"{ghost}"' for ghost in names(card.ghosts))
        table = f'{{ crank = "{POST_NAMES[card.crank]}", ghosts = [{ghosts}] }}'
        lines += [f"  {table},  # card {number} needs {gears} gear{'s' * (gears > 1)}"]
    return "\n".join([*lines, "]", ""])
