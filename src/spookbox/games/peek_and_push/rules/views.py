"""The shapes of Peek & Push's views and events."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .grid import Direction, Pattern


class CellView(TypedDict):
    cell: str
    face_up: bool
    tile: str | None


class View(TypedDict):
    phase: Literal["deal", "first", "action", "over"]
    cells: list[CellView]
    actions_left: int
    declared: list[str]


class Deal(TypedDict):
    kind: Literal["deal"]


class First(TypedDict):
    kind: Literal["first"]
    move: str
    seat: int


class Peeked(TypedDict):
    tile: str


class Peek(TypedDict):
    kind: Literal["peek"]
    move: str
    cell: str
    secret: NotRequired[Peeked]
    actions_left: int


class Push(TypedDict):
    kind: Literal["push"]
    move: str
    line: str
    direction: Direction
    cells: list[str]
    tile: str
    face_up: bool
    actions_left: int


class Declare(TypedDict):
    kind: Literal["declare"]
    move: str
    line: str
    pattern: Pattern | None
    cells: list[str]
    tiles: list[str]
    right: bool


Event: TypeAlias = Deal | First | Peek | Push | Declare
