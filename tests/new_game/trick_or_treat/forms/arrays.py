"""The street as zeros and ones."""

from spookbox.core.state import Event
from spookbox.forms.arrays import Arrays, Parts

from ..rules.game import TrickOrTreat


class DoorArrays(Arrays):
    @staticmethod
    def parts(game: TrickOrTreat) -> Parts:
        doors = len(game.doors)
        heard = {"heard": (doors, 2)}
        return Parts(table={"open": (doors,), "listened": (1,)}, witnessed=heard, deduced=heard)

    def _update_table(self, event: Event) -> None:
        self._mark("listened", bit=event["kind"] == "listen")
        if event["kind"] == "open":
            self._mark("open", event["door"] - 1)

    def _witness(self, event: Event) -> None:
        if "secret" in event:
            self._mark("heard", 2 * (event["door"] - 1) + event["secret"]["treat"])

    # The same marks, but these are never wiped.
    _deduce = _witness
