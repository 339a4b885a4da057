"""The expert's move, with a reason that is true of it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict, cast

from spookbox.core.moves import Move
from spookbox.core.state import View

from ..bots.expert import Expert

Reason: TypeAlias = Literal["roll", "closer", "join", "repair", "spare", "roll-on", "crank"]


class Hint(TypedDict):
    move: str
    reason: Reason
    rests_on_secret: bool


def advise(expert: Expert, view: View, moves: Sequence[Move]) -> Hint:
    move, reason = _choice(expert, view, moves)
    return {"move": str(move), "reason": cast(Reason, reason), "rests_on_secret": False}


def _choice(expert: Expert, view: View, moves: Sequence[Move]) -> tuple[str, str]:
    if view["phase"] == "roll":
        return "roll", "roll"
    if view["phase"] == "built":
        # Never `stop`: the page has no control for it, and it is hardly ever the expert's choice.
        works = any(each.reason == "repair" for each in expert.evaluate(view, moves).values())
        return ("crank", "crank") if works else ("roll", "roll-on")
    move = expert.choose(view, moves)
    return move, expert.evaluate(view, [move])[move].reason
