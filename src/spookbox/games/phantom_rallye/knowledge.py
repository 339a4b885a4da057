"""What a seat knows of the machine, which is everything."""

from collections.abc import Iterable

from spookbox.core.knowledge import Knowledge
from spookbox.core.state import Event

from .rules.board import Card
from .rules.game import PhantomRallye
from .rules.machine import outcome
from .rules.posts import POST_BY_NAME, Post, Posts, together
from .rules.views import Preview


class MachineKnowledge(Knowledge):
    game: PhantomRallye

    def __init__(self, game: PhantomRallye, seat: int | None) -> None:
        super().__init__(game, seat)
        self.card: Card | None = None
        self.gears: Posts = 0
        self.drawn: set[int] = set()
        """The numbers of the cards that cannot come next."""

    def foresee(self, build: Iterable[Post] = ()) -> Preview:
        """What the crank would do, now or after a build on these posts."""
        if self.card is None:
            return {"waves": [], "jammed": False, "ghosts": []}
        return outcome(self.game.board.lattice, self.card, self.gears ^ together(build))

    def _learn(self, event: Event) -> None:
        match event["kind"]:
            case "card":
                number, cards = event["card"]["number"], self.game.board.cards
                self.card = cards[number - 1]
                self.gears = self.quiet_turns = 0
                self.drawn.add(number)
                if len(self.drawn) == len(cards):
                    self.drawn.clear()
            case "place" | "move":
                self.gears |= 1 << POST_BY_NAME[event["target"]]
                if event["origin"]:
                    self.gears ^= 1 << POST_BY_NAME[event["origin"]]
            case "die" if event["cranking"] and event["cranking"]["spaces"]:
                self.quiet_turns = 0
            case "crank" | "stop":
                self.quiet_turns += 1
            case "die" if event["face"] in ("arrow", "bat"):
                self.quiet_turns += 1
