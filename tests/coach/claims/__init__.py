"""What each of the coach's sentences claims, one module a game.

Nothing here imports a bot, a `Knowledge` or a coach. Each module has a `Position`, which follows a
game from its record, views and events, and a `CLAIMS`.
"""

from typing import Any, NamedTuple


class Scene(NamedTuple):
    """One move, made or suggested."""

    before: Any
    after: Any
    seat: int
    move: str
    event: dict
    marks: frozenset = frozenset()


class Claim(NamedTuple):
    check: Any
    page: str
    terminal: str | None = None
    marks_before: bool = False


class Claims:
    def __init__(self, prefix):
        self.prefix = prefix
        """How the keys of the game's texts begin."""
        self.hints, self.remarks = {}, {}

    def hint(self, reason, page):
        """The check says whether the sentence, and the picture beside it, are true of a scene."""
        return lambda check: self.hints.setdefault(reason, Claim(check, page)).check

    def remark(self, reason, page, terminal, *, marks_before=False):
        """The check lists each set of places of which both sentences are true."""
        claim = page, terminal, marks_before
        return lambda check: self.remarks.setdefault(reason, Claim(check, *claim)).check


def marking(places, *, when):
    return [set(map(str, places))] if when else []


LUCKY_ROLL = "lucky-roll", "What a lucky roll for {name}!", "The die was kind to {seat}."
UNLUCKY_ROLL = (
    "unlucky-roll",
    "The die was no help to {name}. Just bad luck!",
    "The die was no help to {seat}.",
)
LUCKY_FIND = "lucky-find", "A lucky find for {name}!", "A lucky find for {seat}."
LUCKY_GUESS = (
    "lucky-guess",
    "{name} made a brave guess, and it was right!",
    "A brave guess by {seat}, and it was right.",
)
UNLUCKY_GUESS = (
    "unlucky-guess",
    "{name} made a brave guess. It could have worked!",
    "A brave guess by {seat}. It might have been right.",
)
