"""The shapes of Peek-a-Boo!'s views and events."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from spookbox.games.peek_a_boo.rules.pieces import Colour, Symbol

Phase: TypeAlias = Literal[
    "set-up",
    "roll",
    "die",
    "move",
    "check-or-joker",
    "joker-or-stop",
    "shift",
    "last-token",
    "unmask",
    "name",
    "place",
    "lay",
    "guess",
    "over",
]
Face: TypeAlias = Literal[1, 2, 3, "ghost"]


class TokenView(TypedDict):
    space: int
    face_up: bool
    token: str | None


class SeatView(TypedDict):
    symbol: Symbol
    tokens: list[str]
    out: bool


class Unveiled(TypedDict):
    space: int | None
    ghost: bool
    candle: Colour


class Secrets(TypedDict):
    figures: list[Unveiled]
    guesses: list[list[Colour] | None]


class View(TypedDict):
    phase: Phase
    turn: int | None
    die: Face | None
    figures: list[int]
    at_mirror: bool
    landing: int | None
    tokens: list[TokenView]
    seats: list[SeatView]
    unmasker: int | None
    secrets: Secrets | None


class SetUp(TypedDict):
    kind: Literal["ghost", "candle", "token"]


class Plain(TypedDict):
    kind: Literal["roll", "stop", "leave"]
    move: str


class Die(TypedDict):
    kind: Literal["die"]
    move: str
    seat: int
    face: Face


class Found(TypedDict):
    space: int
    token: str
    turned: bool
    collected: bool


class Travel(TypedDict):
    kind: Literal["move", "joker", "shift"]
    move: str
    origin: int
    target: int
    blocked: bool
    found: Found | None


class Mirror(TypedDict):
    kind: Literal["check", "unmask"]
    move: str
    space: int
    ghost: bool
    candle: Colour | None


class TokenMove(TypedDict):
    kind: Literal["take", "lay"]
    move: str
    space: int
    token: str


class TrueCandle(TypedDict):
    candle: Colour


class Name(TypedDict):
    kind: Literal["name"]
    move: str
    colour: Colour
    right: bool
    secret: NotRequired[TrueCandle]


class Place(TypedDict):
    kind: Literal["place"]
    move: str
    space: int


class Guessed(TypedDict):
    colours: list[Colour]


class Guess(TypedDict):
    kind: Literal["guess"]
    secret: NotRequired[Guessed]


Event: TypeAlias = SetUp | Plain | Die | Travel | Mirror | TokenMove | Name | Place | Guess
