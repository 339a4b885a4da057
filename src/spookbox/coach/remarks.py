"""What a review says of a move, and the remarks that could be made in any game."""

from collections.abc import Mapping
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


def guessed(chance: float, *, right: bool, knew: str, forgot: str) -> Remark:
    """Judge a claim by the chance that the player's own knowledge gave it."""
    if right:
        return Remark(knew, 0.3) if chance == 1 else Remark("lucky-guess", 1 - chance)
    return Remark(forgot, 0.5) if chance == 0 else Remark("unlucky-guess", chance)
