"""Phantom Rallye in review: the race as the expert sees it, and the gears that closed a gap."""

import math
from collections.abc import Sequence
from operator import lt

from spookbox.coach.commentator import Commentator, Features
from spookbox.coach.remarks import COMMON_REASONS, Reasons, Remark, rolled
from spookbox.core.moves import Move
from spookbox.core.state import Event, State

from ..boards.gaps import Round, gaps
from ..bots import race
from ..knowledge import MachineKnowledge
from ..rules.game import PhantomRallye
from ..rules.posts import POST_NAMES, together

_NEVER_CERTAIN = 0.005
_MOST_BUILDS = 64

_REASONS: Reasons = {
    **COMMON_REASONS,
    "joined-ghost": ("good-move", "A good gear: {seat} joined a ghost to the crank."),
    "cleared-jam": ("good-move", "Well done: {seat} cleared the jam."),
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
            missing = min(self._options(state).values(), key=lambda each: each[::-1])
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
        if all(other.count(0) >= turning for other in self._options(before).values()):
            return None
        # The later in the race, the more a good gear counts.
        stake = (1 + max(before.scores) / self.game.track) / 20
        was, now = self.knowledge[0].foresee(), self.knowledge[0].foresee(move.args)
        marks = [event["target"], *(ghost for ghost in now["ghosts"] if ghost not in was["ghosts"])]
        if not any(self._gaps(move)):
            return Remark("repair", 2 * stake, marks)
        return Remark("cleared-jam" if was["jammed"] else "joined-ghost", stake, marks)

    def remark_on_roll(self, after: State, event: Event, gain: float) -> Remark | None:
        if cranking := event["cranking"]:
            return rolled(gain, cranking["ghosts"], helped=cranking["spaces"] > 0)
        if event["phase"] != "build":
            return rolled(gain, helped=False)
        options = self._options(after)
        if useful := [build for build in options if any(map(lt, options[build], self._gaps()))]:
            best = min(useful, key=lambda build: options[build][::-1])
            return rolled(gain, [POST_NAMES[best.args[-1]]], helped=True)
        # Where wheels can jam, the gaps overlook some ways. An untried build may help too.
        unsure = self.game.board.lattice == "triangle" or len(options) < len(after.legal_moves())
        return None if unsure else rolled(gain, helped=False)

    def _options(self, state: State) -> dict[Move, race.Gaps]:
        """What each legal build would leave. Only a large custom board has too many to try."""
        builds = state.legal_moves()
        return {build: self._gaps(build) for build in builds[:: 1 + len(builds) // _MOST_BUILDS]}

    def _gaps(self, build: Move | None = None) -> race.Gaps:
        board, knowledge = self.game.board, self.knowledge[0]
        assert knowledge.card is not None
        round_ = Round.on(board, knowledge.card)
        return gaps(round_, knowledge.gears ^ together(build.args if build else ()))
