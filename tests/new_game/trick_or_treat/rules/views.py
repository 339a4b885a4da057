"""The shapes of Trick or Treat's views and events."""

from typing import Literal, NotRequired, TypeAlias, TypedDict


class View(TypedDict):
    phase: Literal["hide", "listen", "open", "over"]
    shut: list[int]
    treat: int | None


class Found(TypedDict):
    treat: bool


class Hide(TypedDict):
    kind: Literal["hide"]


class Listen(TypedDict):
    kind: Literal["listen"]
    move: str
    door: int
    secret: NotRequired[Found]


class Open(TypedDict):
    kind: Literal["open"]
    move: str
    door: int
    found: Found


Event: TypeAlias = Hide | Listen | Open
