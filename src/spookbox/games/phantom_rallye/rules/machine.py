"""Where every piece of Phantom Rallye is, and how the players are told."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from spookbox.core.moves import Move
from spookbox.core.state import State

from . import moves, views
from .board import GHOSTS, Card
from .gears import Lattice, turn_crank
from .posts import COLOURS, POST_NAMES, Colour, Post, Posts, names

if TYPE_CHECKING:
    from .game import PhantomRallye


def outcome(lattice: Lattice, card: Card, gears: Posts) -> views.Preview:
    """What comes of turning the crank, as the players are told it."""
    motion = turn_crank(lattice, card.crank, gears | card.purple_wheels)
    return {
        "waves": [names(wave) for wave in motion.waves],
        "jammed": motion.jammed,
        "ghosts": names(motion.turning & card.ghosts),
    }


class Machine(State):
    """The pieces. Players learn of them only through `_view` and `_event`.

    A seat's score is the space that its piece is on.
    """

    game: PhantomRallye

    def __init__(self, game: PhantomRallye) -> None:
        super().__init__(game)
        self._phase: views.Phase = "card"
        self._stack = moves.cards(len(game.board.cards))
        self._card_number = 0
        self._card = Card(crank=0, ghosts=0)
        self._purple_wheels: Posts = 0
        self._gears: Posts = 0
        self._seen_jammed: Posts = 0  # The gears that have not moved since the crank jammed.

        self._die: views.Face | None = None
        self._first_roll = True
        self._roller = 0
        self._spaces_moved = 0

    def _spare(self, colour: Colour) -> int:
        """How many gears of a colour lie beside the board."""
        board = self.game.board
        return board.gears_per_colour - (self._gears & board.posts[colour]).bit_count()

    def _view(self, seat: int | None) -> views.View:
        phase = "over" if self.actor is None else self._phase
        return {
            "phase": phase,
            "turn": None if phase == "over" else self._turn,
            "die": self._die if phase == "build" else None,
            "card": self._plan() if self._card_number else None,
            "gears": names(self._gears),
            "spare": cast(views.Spare, {colour: self._spare(colour) for colour in COLOURS}),
        }

    def _event(self, move: Move) -> views.Event:
        event = {"kind": move.kind, "move": str(move), **self._details(move), "phase": self._phase}
        if self._seen_jammed:
            seen = outcome(self.game.board.lattice, self._card, self._seen_jammed)
            event |= {"jam": seen["waves"]} if seen["jammed"] else {}
        return cast(views.Event, event)

    def _details(self, move: Move) -> dict[str, object]:
        match move.parts:
            case "die", face:
                cranking = self._cranking() if face == "arrow" else None
                return {"seat": self._roller, "face": face, "cranking": cranking}
            case "place", target:
                return self._gear_on(target, None)
            case "move", origin, target:
                return self._gear_on(target, POST_NAMES[origin])
            case ["crank"]:
                return {"cranking": self._cranking()}
            case "card", _:
                return {"card": self._plan()}
            case _:
                return {}

    def _plan(self) -> views.Plan:
        return {
            "number": self._card_number,
            "crank": POST_NAMES[self._card.crank],
            "ghosts": names(self._card.ghosts),
        }

    def _gear_on(self, post: Post, origin: str | None) -> dict[str, object]:
        colour = self.game.board.colour_of(post)
        assert colour is not None
        spare = self._spare(colour)
        return {"origin": origin, "target": POST_NAMES[post], "colour": colour, "spare": spare}

    def _cranking(self) -> views.Cranking:
        seen = outcome(self.game.board.lattice, self._card, self._gears)
        return {
            "seat": self._roller,
            **seen,
            "repaired": len(seen["ghosts"]) == GHOSTS,
            "spaces": self._spaces_moved,
            "space": self._scores[self._roller],
        }
