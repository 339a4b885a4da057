"""A guided first game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Try(NamedTuple):
    """A move that the learner makes, and the name of the tip that the page shows for it."""

    move: str
    tip: str


@dataclass(frozen=True)
class Lesson:
    """A whole two-player game, in which the learner has seat 0 and wins.

    Plain moves in the script are chance's and the opponent's.
    """

    options: Mapping[str, object]
    script: Sequence[str | Try]
