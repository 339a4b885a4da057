"""What a review says of a move, and the remarks that could be made in any game."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["luck", "good-move", "memory"]
Reasons: TypeAlias = Mapping[str, tuple[Kind, str]]
"""For each reason its kind, and its sentence in English. The page has its own words for each."""

COMMON_REASONS: Reasons = {
    "lucky-roll": ("luck", "The die was kind to {seat}."),
    "unlucky-roll": ("luck", "The die was no help to {seat}."),
    "lucky-find": ("luck", "A lucky find for {seat}."),
    "lucky-guess": ("luck", "A brave guess by {seat}, and it was right."),
    "unlucky-guess": ("luck", "A brave guess by {seat}. It might have been right."),
}


class Remark(NamedTuple):
    reason: str
    stake: float = 0
    """How much the move mattered at the least, since the chances may have foreseen it."""
    marks: Sequence[str] = ()
    """The places that it speaks of, as they are after the move or, with `marks_before`, before."""
    marks_before: bool = False


def rolled(gain: float, marks: Sequence[str] = (), *, helped: bool) -> Remark | None:
    """Name a roll's luck only if what it did, or allows, agrees with the change in the chances."""
    reason = "lucky-roll" if helped else "unlucky-roll"
    return Remark(reason, 0, marks) if helped == (gain > 0) else None


def guessed(chance: float, right: bool, marks: Sequence[str], knew: str, forgot: str) -> Remark:
    """Judge a claim by the chance that the player's own knowledge gave it."""
    if right:
        return Remark(knew, 0.3, marks) if chance == 1 else Remark("lucky-guess", 1 - chance, marks)
    return Remark(forgot, 0.5, marks) if chance == 0 else Remark("unlucky-guess", chance, marks)
