"""The rules of Trick or Treat: listen at one door, then open one. Who finds the treat wins."""

from collections.abc import Mapping, Sequence
from typing import Literal

from spookbox.core.game import Game
from spookbox.core.moves import Choices, Move, choices
from spookbox.core.options import Choice
from spookbox.core.state import State, rule

from . import views


class TrickOrTreat(Game):
    name = "trick-or-treat"
    title = "Trick or Treat"
    player_counts = (2, 3)
    known_options = (Choice("doors", (5, 7), default=5),)
    chance_kinds = ("hide",)

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        super().__init__(players, options)
        self.doors = range(1, self._options["doors"] + 1)

    def new_state(self) -> "Street":
        return Street(self)

    def _all_moves(self) -> Sequence[Move]:
        return choices(*(_at(kind, self.doors) for kind in ("listen", "open", "hide")))


def _at(kind: str, doors: Sequence[int]) -> Choices:
    return choices(Move(f"{kind} {door}", door) for door in doors)


class Street(State):
    def __init__(self, game: TrickOrTreat) -> None:
        super().__init__(game)
        self._phase: Literal["hide", "listen", "open"] = "hide"
        self._treat: int | None = None
        self._shut = tuple(game.doors)
        self._leave_to_chance(_at("hide", self._shut))

    def _next(self, phase: Literal["listen", "open"]) -> None:
        self._phase = phase
        self._ask(_at(phase, self._shut))

    @rule("hide")
    def _hide(self, move: Move) -> None:
        (self._treat,) = move.args
        self._next("listen")

    @rule("listen")
    def _listen(self, move: Move) -> None:
        """What the player heard is in the event alone."""
        self._next("open")

    @rule("open")
    def _open(self, move: Move) -> None:
        (door,) = move.args
        self._shut = tuple(other for other in self._shut if other != door)
        if door == self._treat:
            self._win("treat", self._turn)
        else:
            self._turn = self.game.seat_after[self._turn]
            self._next("listen")

    def _view(self, seat: int | None) -> views.View:
        over = self.actor is None
        return {
            "phase": "over" if over else self._phase,
            "shut": list(self._shut),
            "treat": self._treat if over else None,
        }

    def _event(self, move: Move) -> views.Event:
        (door,) = move.args
        found: views.Found = {"treat": door == self._treat}
        if move.kind == "listen":
            return {"kind": "listen", "move": str(move), "door": door, "secret": found}
        if move.kind == "open":
            return {"kind": "open", "move": str(move), "door": door, "found": found}
        return {"kind": "hide"}

    def _why_not(self, move: Move) -> str:
        return "that door is open already"
