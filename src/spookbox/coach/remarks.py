"""What a review says of a move, and the remarks that could be made in any game."""

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["luck", "good-move", "memory"]


class Remark(NamedTuple):
    reason: str
    """Its name, by which a page finds its words in each language."""
    kind: Kind
    sentence: str
    """In English, with {seat} for the player."""
    stake: float = 0
    """How much the move mattered at the least, since the chances may have foreseen it."""

    def worth(self, stake: float) -> "Remark":
        return self._replace(stake=stake)


LUCKY_ROLL = Remark("lucky-roll", "luck", "The die was kind to {seat}.")
UNLUCKY_ROLL = Remark("unlucky-roll", "luck", "The die was no help to {seat}.")
LUCKY_FIND = Remark("lucky-find", "luck", "A lucky find for {seat}.")
LUCKY_GUESS = Remark("lucky-guess", "luck", "A brave guess by {seat}, and it was right.")
UNLUCKY_GUESS = Remark(
    "unlucky-guess", "luck", "A brave guess by {seat}. It might have been right."
)


def guessed(chance: float, *, right: bool, knew: Remark, forgot: Remark) -> Remark:
    """Judge a claim by the chance that the player's own knowledge gave it."""
    if right:
        return knew.worth(0.3) if chance == 1 else LUCKY_GUESS.worth(1 - chance)
    return forgot.worth(0.5) if chance == 0 else UNLUCKY_GUESS.worth(chance)
