"""The expert's move, with a reason that is true of it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict, cast

from spookbox.core.moves import Move
from spookbox.core.state import View

from ..boards.gaps import Round, clashing
from ..bots.expert import Expert
from ..rules.posts import together

Reason: TypeAlias = Literal[
    "roll", "closer", "join", "repair", "spare", "roll-on", "crank", "stuck", "loosen", "unjam"
]


class Hint(TypedDict):
    move: str
    reason: Reason
    rests_on_secret: bool


def advise(expert: Expert, view: View, moves: Sequence[Move]) -> Hint:
    move, reason = _choice(expert, view, moves)
    return {"move": str(move), "reason": cast(Reason, reason), "rests_on_secret": False}


def _choice(expert: Expert, view: View, moves: Sequence[Move]) -> tuple[str, str]:
    card, gears = expert.knowledge.card, expert.knowledge.gears
    assert card is not None
    round_ = Round.on(expert.game.board, card)
    stuck = clashing(round_, gears)
    if stuck and "roll" in moves:
        return "roll", "stuck"
    if view["phase"] == "roll":
        return "roll", "roll"
    if view["phase"] == "built":
        # Never `stop`: the page has no control for it, and it is hardly ever the expert's choice.
        works = any(each.reason == "repair" for each in expert.evaluate(view, moves).values())
        return ("crank", "crank") if works else ("roll", "roll-on")
    move = expert.choose(view, moves)
    reason = expert.evaluate(view, [move])[move].reason
    if left := clashing(round_, gears ^ together(move.args)):
        return move, "loosen" if move.kind == "move" and left < stuck else "spare"
    return move, "unjam" if stuck and reason != "repair" else reason
