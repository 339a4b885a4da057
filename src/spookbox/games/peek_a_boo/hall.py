"""Where every piece of Peek-a-Boo! is, and how much of that the players see."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from spookbox.core.game import Game
from spookbox.core.moves import Move
from spookbox.core.state import State
from spookbox.games.peek_a_boo import sight
from spookbox.games.peek_a_boo.pieces import SEARCH_CARDS, Colour, Figure, Space, Token


class Find(NamedTuple):
    """What a landing did with the token of its space."""

    token: Token
    turned: bool
    collected: bool


class Hall(State):
    """The pieces and the two doors out of them, `_view` and `_event`. The rules move the pieces."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._phase: sight.Phase = "set-up"
        self._ghost_start: Space | None = None

        self._figures: Mapping[Space, Figure] = {}
        self._lifted: Figure | None = None  # In the way of a landing, or at the mirror.
        self._tokens: Mapping[Space, Token] = {}
        self._face_up: frozenset[Space] = frozenset()

        self._collected: tuple[tuple[Token, ...], ...] = ((),) * game.players
        self._out: frozenset[int] = frozenset()

        self._die: sight.Face | None = None
        self._landing: Space = 0
        self._find: Find | None = None

        self._unmasker: int | None = None
        self._guesses: tuple[tuple[Colour, ...] | None, ...] = (None,) * game.players

    @property
    def _in_hand(self) -> Figure:
        assert self._lifted is not None
        return self._lifted

    def _view(self, seat: int | None) -> sight.View:
        over = self.actor is None
        phase = "over" if over else self._phase
        return {
            "phase": phase,
            "turn": None if phase in ("set-up", "over") else self._turn,
            "die": self._die if phase in ("move", "check-or-joker", "joker-or-stop") else None,
            "figures": sorted(self._figures),
            "at_mirror": self._lifted is not None and self._phase != "shift",
            "landing": self._landing if phase in ("shift", "last-token") else None,
            "tokens": [
                {
                    "space": space,
                    "face_up": space in self._face_up,
                    "token": str(token) if over or space in self._face_up else None,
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

    def _secrets(self) -> sight.Secrets:
        figures: list[tuple[Space | None, Figure]] = [*sorted(self._figures.items())]
        if self._lifted is not None:
            figures.append((None, self._lifted))
        return {
            "figures": [
                {"space": space, "ghost": figure.is_ghost, "candle": figure.candle}
                for space, figure in figures
            ],
            "guesses": [None if guess is None else list(guess) for guess in self._guesses],
        }

    def _event(self, move: Move) -> sight.Event:
        return cast(sight.Event, {"kind": move.kind, **self._witnessed(move)})

    def _witnessed(self, move: Move) -> Mapping[str, object]:
        public = {"move": str(move)}
        match move.parts:
            case "ghost" | "candle" | "token", _:
                return {}
            case "die", face:
                return {**public, "seat": self._turn, "face": face}
            case "move" | "joker", origin, target:
                return {**public, **self._journey(origin, target)}
            case "shift", target:
                return {**public, **self._journey(self._landing, target)}
            case "check", space:
                return {**public, "space": space, **_reflection(self._figures[space])}
            case "unmask", space:
                return {**public, "space": space, **_reflection(self._in_hand)}
            case ["take"]:
                token = self._collected[self._turn][-1]
                return {**public, "space": self._landing, "token": str(token)}
            case "name", colour:
                candle = self._in_hand.candle
                secret = {"candle": candle}
                return {**public, "colour": colour, "right": colour == candle, "secret": secret}
            case "place", space:
                return {**public, "space": space}
            case "lay", space:
                return {**public, "space": space, "token": str(self._tokens[space])}
            case "guess", colours:
                return {"secret": {"colours": list(colours)}}
            case _:
                return public

    def _journey(self, origin: Space, target: Space) -> Mapping[str, object]:
        found: sight.Found | None = None
        if self._find is not None:
            token, turned, collected = self._find
            found = {
                "space": self._landing,
                "token": str(token),
                "turned": turned,
                "collected": collected,
            }
        blocked = self._phase == "shift"
        return {"origin": origin, "target": target, "blocked": blocked, "found": found}


def _reflection(figure: Figure) -> Mapping[str, object]:
    """A ghost has no reflection, so the mirror does not show its candle either."""
    return {"ghost": figure.is_ghost, "candle": None if figure.is_ghost else figure.candle}
