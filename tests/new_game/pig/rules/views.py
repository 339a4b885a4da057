"""The shapes of Pig's views and events."""

from typing import TypedDict


class View(TypedDict):
    at_stake: int


class Event(TypedDict):
    kind: str
    move: str
    at_stake: int
    scores: list[int]
