"""What a seat knows of where the treat is."""

from collections.abc import Iterator, Mapping
from random import Random

from spookbox.core.knowledge import Knowledge
from spookbox.core.state import Event

from .rules.game import TrickOrTreat


class DoorKnowledge(Knowledge):
    def __init__(self, game: TrickOrTreat, seat: int | None) -> None:
        super().__init__(game, seat)
        self.possible = list(game.doors)

    def _learn(self, event: Event) -> None:
        if found := event.get("secret") or event.get("found"):
            self.possible = [
                door for door in self.possible if (door == event["door"]) == found["treat"]
            ]

    def _draw_secrets(self, rng: Random) -> Mapping[str, Iterator[str]]:
        return {"hide": iter([f"hide {rng.choice(self.possible)}"])}
