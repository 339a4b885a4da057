"""The rules of Pig: throw until you hold and score your points, or a 1 takes them away."""

from collections.abc import Sequence

from spookbox.core.game import Game
from spookbox.core.moves import Move, choices
from spookbox.core.state import State, rule
from spookbox.core.tuples import replaced

from . import views

GOAL = 20

_THROW_OR_HOLD = choices([Move("throw"), Move("hold")])
_DIE = choices(Move(f"pips {pips}", pips) for pips in range(1, 7))


class Pig(Game):
    name = "pig"
    title = "Pig"
    player_counts = (2, 3)
    chance_kinds = die_kinds = ("pips",)

    def new_state(self) -> "PigState":
        return PigState(self)

    def _all_moves(self) -> Sequence[Move]:
        return choices(_THROW_OR_HOLD, _DIE)


class PigState(State):
    def __init__(self, game: Pig) -> None:
        super().__init__(game)
        self._at_stake = 0
        self._ask(_THROW_OR_HOLD)

    @rule("throw")
    def _throw(self, move: Move) -> None:
        self._leave_to_chance(_DIE)

    @rule("pips")
    def _count_pips(self, move: Move) -> None:
        (pips,) = move.args
        self._at_stake = 0 if pips == 1 else self._at_stake + pips
        if pips == 1 or self._scores[self._turn] + self._at_stake >= GOAL:
            self._hold(move)
        else:
            self._ask(_THROW_OR_HOLD)

    @rule("hold")
    def _hold(self, move: Move) -> None:
        score = self._scores[self._turn] + self._at_stake
        self._scores = replaced(self._scores, self._turn, score)
        self._at_stake = 0
        if score >= GOAL:
            self._finish("goal", [self._turn])
        else:
            self._turn = self.game.seat_after[self._turn]
            self._ask(_THROW_OR_HOLD)

    def _view(self, seat: int | None) -> views.View:
        return {"at_stake": self._at_stake}

    def _event(self, move: Move) -> views.Event:
        return {
            "kind": move.kind,
            "move": str(move),
            "at_stake": self._at_stake,
            "scores": self.scores,
        }
