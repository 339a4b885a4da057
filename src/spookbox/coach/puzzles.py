"""What a game's folder hands over of its puzzles for one player."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol


class Puzzle(Protocol):
    def judge(self, answer: Mapping[str, Any]) -> Mapping[str, object]:
        """What comes of an answer. A ValueError says why it is none."""


class Puzzles(NamedTuple):
    by_id: Callable[[], Mapping[str, Puzzle]]
    book: Callable[[], Mapping[str, object]]
    """All that a player is told of them, in chapters."""
