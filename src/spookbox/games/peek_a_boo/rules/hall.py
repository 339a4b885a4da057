"""Where every piece of Peek-a-Boo! is, and how much of that the players see."""

from collections.abc import Mapping
from typing import cast

from spookbox.core.game import Game
from spookbox.core.moves import Move
from spookbox.core.state import State
from spookbox.core.tuples import replaced

from . import views
from .moves import Occupied
from .pieces import SEARCH_CARDS, SPACES, Colour, Figure, Space, Token

_SECRET_KINDS = frozenset({"ghost", "candle", "token", "guess"})
_LANDING_IS_OPEN = ("shift", "last-token")


class Hall(State):
    """The pieces. Players learn of them only through `_view` and `_event`."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._phase: views.Phase = "set-up"
        self._ghost_start: Space | None = None

        self._ring: list[Figure | None] = [None] * (len(SPACES) + 1)  # By space, from 1.
        self._occupied: Occupied = 0
        self._lifted: Figure | None = None  # In the way of a landing, or at the mirror.
        self._tokens: dict[Space, Token] = {}
        self._face_up = 0  # A bit for each space.

        self._collected: tuple[tuple[Token, ...], ...] = ((),) * game.players
        self._out: frozenset[int] = frozenset()

        self._die: views.Face | None = None
        self._landing: Space = 0
        self._found: Token | None = None  # On the space of the landing.
        self._face_up_before = 0

        self._unmasker: int | None = None
        self._guesses: tuple[tuple[Colour, ...] | None, ...] = (None,) * game.players

    # Handling the pieces.

    @property
    def _in_hand(self) -> Figure:
        assert self._lifted is not None
        return self._lifted

    @property
    def _figures(self) -> dict[Space, Figure]:
        """The figures on the ring, in rising order of space."""
        return {space: figure for space, figure in enumerate(self._ring) if figure}

    def _lift(self, space: Space) -> None:
        ring = self._ring = self._ring.copy()
        self._lifted, ring[space] = ring[space], None
        self._occupied ^= 1 << space

    def _put_down(self, space: Space) -> None:
        """The lifted figure touches no token."""
        ring = self._ring = self._ring.copy()
        self._lifted, ring[space] = None, self._lifted
        self._occupied |= 1 << space

    def _collect(self, space: Space) -> None:
        tokens = self._tokens.copy()
        collected = (*self._collected[self._turn], tokens.pop(space))
        self._tokens = tokens
        self._face_up ^= 1 << space
        self._collected = replaced(self._collected, self._turn, collected)

    # What the players see.

    def _view(self, seat: int | None) -> views.View:
        over = self.actor is None
        phase = "over" if over else self._phase
        return {
            "phase": phase,
            "turn": None if phase in ("set-up", "over") else self._turn,
            "die": self._die if phase in ("move", "check-or-joker", "joker-or-stop") else None,
            "figures": list(self._figures),
            "at_mirror": self._lifted is not None and self._phase != "shift",
            "landing": self._landing if phase in _LANDING_IS_OPEN else None,
            "tokens": [
                {
                    "space": space,
                    "face_up": bool(self._face_up >> space & 1),
                    "token": str(token) if over or self._face_up >> space & 1 else None,
                }
                for space, token in sorted(self._tokens.items())
            ],
            "seats": [
                {
                    "symbol": SEARCH_CARDS[holder],
                    "tokens": sorted(map(str, tokens)),
                    "out": holder in self._out,
                }
                for holder, tokens in enumerate(self._collected)
            ],
            "unmasker": self._unmasker,
            "secrets": self._secrets() if over else None,
        }

    def _secrets(self) -> views.Secrets:
        figures: list[tuple[Space | None, Figure]] = [*self._figures.items()]
        if self._lifted is not None:
            figures.append((None, self._lifted))
        return {
            "figures": [
                {"space": space, "ghost": figure.is_ghost, "candle": figure.candle}
                for space, figure in figures
            ],
            "guesses": [None if guess is None else list(guess) for guess in self._guesses],
        }

    def _event(self, move: Move) -> views.Event:
        event = {"kind": move.kind, "move": str(move), **self._details(move), "phase": self._phase}
        if move.kind in _SECRET_KINDS:
            del event["move"]
        return cast(views.Event, event)

    def _details(self, move: Move) -> Mapping[str, object]:
        match move.parts:
            case "die", face:
                return {"seat": self._turn, "face": face}
            case "move" | "joker", origin, target:
                return self._journey(origin, target)
            case "shift", target:
                return self._journey(self._landing, target)
            case "check", space:
                return {"space": space, **_reflection(self._figures[space]), "face": self._die}
            case "unmask", space:
                return {"space": space, **_reflection(self._in_hand)}
            case ["take"]:
                return {"space": self._landing, "token": str(self._collected[self._turn][-1])}
            case "name", colour:
                candle = self._in_hand.candle
                return {"colour": colour, "right": colour == candle, "secret": {"candle": candle}}
            case "place", space:
                return {"space": space}
            case "lay", space:
                return {"space": space, "token": str(self._tokens[space]), "out": sorted(self._out)}
            case "guess", colours:
                return {"secret": {"colours": list(colours)}}
            case _:
                return {}

    def _journey(self, origin: Space, target: Space) -> Mapping[str, object]:
        found: views.Found | None = None
        if self._found is not None:
            found = {
                "space": self._landing,
                "token": str(self._found),
                "turned": not self._face_up_before >> self._landing & 1,
                "collected": self._landing not in self._tokens,
            }
        return {
            "origin": origin,
            "target": target,
            "blocked": self._phase == "shift",
            "found": found,
            "landing": self._landing if self._phase in _LANDING_IS_OPEN else None,
        }


def _reflection(figure: Figure) -> Mapping[str, object]:
    """A ghost has no reflection, so the mirror does not show its candle either."""
    return {"ghost": figure.is_ghost, "candle": None if figure.is_ghost else figure.candle}
