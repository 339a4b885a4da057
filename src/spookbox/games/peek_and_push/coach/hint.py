"""The expert's move, with a reason that is true of it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict, cast

from spookbox.core.moves import Move
from spookbox.core.state import View

from ..bots.expert import Expert

Reason: TypeAlias = Literal["look", "wait", "build", "break", "stir", "sure", "dare"]


class Hint(TypedDict):
    move: str
    reason: Reason
    rests_on_secret: bool


def advise(expert: Expert, view: View, moves: Sequence[Move]) -> Hint:
    knowledge = expert.knowledge
    move = expert.choose(view, moves)
    reason = cast(Reason, expert.evaluate(view, [move])[move].reason)
    if move.kind == "peek" and knowledge.layout[move.args[0]] in knowledge.faces:
        reason = "wait"
    return {
        "move": str(move),
        "reason": reason,
        "rests_on_secret": not knowledge.face_up.issuperset(knowledge.faces),
    }
