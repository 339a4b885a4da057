"""Phantom Rallye in review: the race as the expert sees it, and the gears that closed a gap."""

import math
from collections.abc import Iterator, Sequence

from spookbox.coach.commentator import Commentator, Features
from spookbox.coach.remarks import COMMON_REASONS, Reasons, Remark
from spookbox.core.moves import Move
from spookbox.core.state import Event, State

from ..boards.gaps import Round, gaps
from ..bots import race
from ..knowledge import MachineKnowledge
from ..rules.game import PhantomRallye
from ..rules.posts import together

_NEVER_CERTAIN = 0.005
_MOST_BUILDS = 64

_REASONS: Reasons = {
    **COMMON_REASONS,
    "joined-ghost": ("good-move", "A good gear: {seat} joined a ghost to the crank."),
    "repair": ("good-move", "Just the right post: {seat} repaired the machine."),
}


class MachineCommentator(Commentator[MachineKnowledge]):
    game: PhantomRallye
    knowledge_type = MachineKnowledge
    usual_options = (("track", (8, 8, 20)),)  # The short track is offered first.
    reasons = _REASONS

    def features(self, state: State) -> Sequence[Features]:
        """Each rival is measured by its odds in a duel with the seat whose turn it is."""
        view = state.view(None)
        turn, phase = view["turn"], view["phase"]
        if phase == "build":
            missing = min(self._options(state), key=lambda each: each[::-1])
        else:
            missing = race.NEW_CARD if phase == "card" else self._gaps()
        to_go = [self.game.track - space for space in view["scores"]]
        company = "duel" if self.game.players == 2 else "crowd"

        def against(rival: int) -> Features:
            duel = race.chances(missing, race.ToGo.nearly(to_go[turn], to_go[rival]))
            if phase in ("build", "built"):
                duel = race.after_building(missing, duel)
            chance = min(max(duel[0], _NEVER_CERTAIN), 1 - _NEVER_CERTAIN)
            return {
                f"{company}, log odds": math.log(1 / chance - 1),
                "next in a crowd": company == "crowd" and rival == self.game.seat_after[turn],
            }

        return [{} if seat == turn else against(seat) for seat in range(self.game.players)]

    def remark(self, seat: int, move: Move, before: State, event: Event) -> Remark | None:
        if before.view(None)["phase"] != "build":
            return None
        turning = self._gaps(move).count(0)
        if turning <= self._gaps().count(0):
            return None
        if all(other.count(0) >= turning for other in self._options(before)):
            return None
        # The later in the race, the more a good gear counts.
        stake = (1 + max(before.scores) / self.game.track) / 20
        return (
            Remark("joined-ghost", stake) if any(self._gaps(move)) else Remark("repair", 2 * stake)
        )

    def _options(self, state: State) -> Iterator[race.Gaps]:
        """What each legal build would leave. Only a large custom board has too many to try."""
        builds = state.legal_moves()
        return map(self._gaps, builds[:: 1 + len(builds) // _MOST_BUILDS])

    def _gaps(self, build: Move | None = None) -> race.Gaps:
        board, knowledge = self.game.board, self.knowledge[0]
        assert knowledge.card is not None
        round_ = Round.on(board, knowledge.card)
        return gaps(round_, knowledge.gears ^ together(build.args if build else ()))
