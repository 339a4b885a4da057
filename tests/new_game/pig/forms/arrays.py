"""The points as zeros and ones."""

from spookbox.core.state import Event
from spookbox.forms.arrays import Arrays, Parts, ones

from ..rules.game import GOAL, Pig


class PigArrays(Arrays):
    @staticmethod
    def parts(game: Pig) -> Parts:
        return Parts(table={"at_stake": (GOAL,), "scores": (game.players, GOAL)})

    def _update_table(self, event: Event) -> None:
        self._write("at_stake", ones(GOAL, *range(event["at_stake"])))
        for seat, score in enumerate(event["scores"]):
            self._write("scores", ones(GOAL, *range(score)), self._relative[seat])
