"""What a seat knows of the figures and the tokens."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from spookbox.core.knowledge import Knowledge, deal_the_rest, name_the_last
from spookbox.core.state import Event

from ..rules import views
from ..rules.game import PeekABoo
from ..rules.pieces import COLOURS, SPACES, START_SPACES, TOKENS, Space, Token
from . import disguises
from .disguises import Sheet, ghost_holding, reflecting

_TOKEN_NAMED = {str(token): token for token in TOKENS}


class HallKnowledge(Knowledge):
    def __init__(self, game: PeekABoo, seat: int | None) -> None:
        super().__init__(game, seat)
        self.sheets: dict[Space, Sheet] = {space: n for n, space in enumerate(START_SPACES)}
        self.lifted: Sheet | None = None
        """The figure that is in the way of a landing, or at the mirror."""

        self.possible = disguises.ALL
        """The disguises that fit all that this seat has witnessed."""
        self.public = disguises.ALL
        """The disguises that fit what everyone has witnessed."""
        self.told: set[int] = set()
        """The seats that have named a colour, and so have been shown the true one."""

        self.dealt: dict[Space, Token] = {}
        """The token that each space got at the start, where that is known."""
        self._guesses: list[Sequence[str] | None] = []

    def _learn(self, event: Event) -> None:
        match event["kind"]:
            case "roll":
                self.quiet_turns += 1
            case "move" | "joker":
                traveller = self.sheets.pop(event["origin"])
                self.lifted = self.sheets.get(event["target"])
                self.sheets[event["target"]] = traveller
                self._find(event["found"])
            case "shift":
                self._put_down(event["target"])
                self._find(event["found"])
            case "place":
                self._put_down(event["space"])
            case "check":
                self._narrow(reflecting(self.sheets[event["space"]], event["candle"]))
            case "unmask":
                self.lifted = self.sheets.pop(event["space"])
                self._narrow(reflecting(self.lifted, event["candle"]))
            case "name":
                named = ghost_holding(event["colour"])
                self._narrow(named if event["right"] else disguises.ALL - named)
                self.told.add(event["actor"])
                if "secret" in event:
                    self.possible &= ghost_holding(event["secret"]["candle"])
            case "guess":
                self._guesses.append(event.get("secret", {}).get("colours"))

    def _put_down(self, space: Space) -> None:
        assert self.lifted is not None
        self.sheets[space], self.lifted = self.lifted, None

    def _find(self, found: views.Found | None) -> None:
        if found and (found["turned"] or found["collected"]):
            self.quiet_turns = 0
        if found and found["turned"]:
            self.dealt[found["space"]] = _TOKEN_NAMED[found["token"]]
            name_the_last(SPACES, self.dealt, TOKENS)

    def _narrow(self, fitting: disguises.Disguises) -> None:
        # What a seat knows includes all that is public, so old news changes neither.
        if not self.public <= fitting:
            self.quiet_turns = 0
            self.public &= fitting
            self.possible &= fitting

    def _draw_secrets(self, rng: Random) -> Mapping[str, Iterator[str]]:
        ghost, candles = rng.choice(sorted(self.possible))
        others = [colour for colour in COLOURS if colour != candles[ghost]]
        guesses = [guess or rng.sample(others, len(others)) for guess in self._guesses]
        tokens = deal_the_rest(SPACES, self.dealt, TOKENS, rng)
        return {
            "ghost": iter([f"ghost {START_SPACES[ghost]}"]),
            "candle": (f"candle {candle}" for candle in candles),
            "token": (f"token {token}" for token in tokens),
            "guess": (f"guess {' '.join(guess)}" for guess in guesses),
        }
