"""The shapes of Phantom Rallye's views and events."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .posts import Colour

Phase: TypeAlias = Literal["card", "roll", "die", "build", "built", "over"]
Face: TypeAlias = Literal["red", "yellow", "green", "blue", "arrow", "bat"]


class Plan(TypedDict):
    number: int
    crank: str
    ghosts: list[str]


class Spare(TypedDict):
    red: int
    yellow: int
    green: int
    blue: int


class View(TypedDict):
    phase: Phase
    turn: int | None
    die: Face | None
    card: Plan | None
    gears: list[str]
    spare: Spare


class Cranking(TypedDict):
    seat: int
    waves: list[list[str]]
    jammed: bool
    ghosts: list[str]
    repaired: bool
    spaces: int
    space: int


class _Step(TypedDict):
    move: str
    phase: Phase
    jam: NotRequired[list[list[str]]]


class NewCard(_Step):
    kind: Literal["card"]
    card: Plan


class Plain(_Step):
    kind: Literal["roll", "stop"]


class Die(_Step):
    kind: Literal["die"]
    seat: int
    face: Face
    cranking: Cranking | None


class Build(_Step):
    kind: Literal["place", "move"]
    colour: Colour
    origin: str | None
    target: str
    spare: int


class Crank(_Step):
    kind: Literal["crank"]
    cranking: Cranking


Event: TypeAlias = NewCard | Plain | Die | Build | Crank


class Preview(TypedDict):
    """What the crank would do now."""

    waves: list[list[str]]
    jammed: bool
    ghosts: list[str]
