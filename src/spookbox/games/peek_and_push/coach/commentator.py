"""Peek & Push in review: who knows a line that is ready, and who could have known."""

from collections.abc import Collection, Mapping, Sequence

from spookbox.coach.commentator import Commentator, Features
from spookbox.coach.remarks import COMMON_REASONS, Reasons, Remark, guessed
from spookbox.core.moves import Move
from spookbox.core.state import Event, State

from ..bots.odds import Odds
from ..knowledge import Piece, TileKnowledge
from ..rules.game import PeekAndPush
from ..rules.grid import PATTERNS, Tile, holds

_REASONS: Reasons = {
    **COMMON_REASONS,
    "unlucky-push": ("luck", "This push helped the other side, which {seat} could not know."),
    "sure-line": ("good-move", "Well spotted: {seat} knew that this line fits."),
    "built-line": ("good-move", "Clever: {seat} pushed a line together."),
    "broke-line": ("good-move", "Just in time, {seat} broke up a line that both knew."),
    "missed-line": ("memory", "Tricky to remember: {seat} had seen a line that fits."),
    "forgot-tile": ("memory", "Tricky to remember: {seat} had seen that this line cannot fit."),
}


class TileCommentator(Commentator[TileKnowledge]):
    game: PeekAndPush
    knowledge_type = TileKnowledge
    reasons = _REASONS
    hidden_keys = ("cells",)

    def __init__(self, game: PeekAndPush) -> None:
        super().__init__(game)
        self._faces: dict[Piece, Tile] = {}

    def features(self, state: State) -> Sequence[Features]:
        if not isinstance(state.actor, int):
            return [{}, {}]
        ready = self._ready(state, self.knowledge[0].layout)
        return [self._prospects(seat, seat == state.actor, ready) for seat in range(2)]

    def _prospects(self, seat: int, to_move: bool, ready: Sequence[set[Piece]]) -> Features:
        knowledge = self.knowledge[seat]
        looks = min((len(line - knowledge.faces.keys()) for line in ready), default=None)
        moment = "waiting" if not to_move else "to start" if knowledge.turn_starts else "mid-turn"
        features = {moment: 1, "tiles known": len(knowledge.faces) / self.game.size}
        if looks in (0, 1):
            features[f"{moment}, {'a look from' if looks else 'knows'} a line"] = 1
        if moment == "to start" and looks != 0 and self._has_an_even_bet(knowledge):
            features["to start, has an even bet"] = 1
        return features

    def _has_an_even_bet(self, knowledge: TileKnowledge) -> bool:
        odds = Odds(self.game.grid, knowledge.faces)
        claims = (declaration.args for declaration in self.game.grid.declarations)
        return any(
            odds.of([knowledge.layout[cell] for cell in line.cells], patterns) >= 0.5
            for line, patterns in claims
        )

    def remark(self, seat: int, move: Move, before: State, event: Event) -> Remark | None:
        knowledge = self.knowledge[seat]
        mine, theirs = knowledge.faces.keys(), self.knowledge[1 - seat].faces.keys()
        ready = self._ready(before, knowledge.layout)
        if move.kind == "declare" and (event["right"] or not _knows(mine, ready)):
            return self._declaration(knowledge, move, right=event["right"])
        if knowledge.turn_starts and _knows(mine, ready):
            # Overlooking a line that lies face up is no matter of memory.
            return None if _knows(knowledge.face_up, ready) else Remark("missed-line", 0.4)
        if move.kind == "peek":
            found = _knows({*mine, knowledge.layout[move.args[0]]}, ready)
            return Remark("lucky-find") if found and not _knows(mine, ready) else None

        cells = move.args[0].cells
        after = self._ready(before, self.game.grid.slides[move](knowledge.layout))
        theirs_after = {*theirs, knowledge.layout[cells[-1]]}
        if gifts := [line for line in after if line <= theirs_after]:
            unforeseen = not _knows(mine, gifts) and not _knows(theirs, ready)
            return Remark("unlucky-push") if unforeseen else None
        if _knows(mine & theirs, ready):
            return Remark("broke-line", 0.25)
        built = _knows(mine, after) and not _knows(mine, ready)
        return Remark("built-line", 0.2) if built else None

    def _declaration(self, knowledge: TileKnowledge, move: Move, *, right: bool) -> Remark | None:
        line, patterns = move.args
        pieces = [knowledge.layout[cell] for cell in line.cells]

        def chance(faces: Mapping[Piece, Tile]) -> float:
            return Odds(self.game.grid, faces).of(pieces, patterns)

        if not chance({piece: knowledge.faces[piece] for piece in knowledge.face_up}):
            return None
        return guessed(chance(knowledge.faces), right=right, knew="sure-line", forgot="forgot-tile")

    def _ready(self, state: State, layout: Sequence[Piece]) -> list[set[Piece]]:
        """The lines that truly hold a pattern, whoever knows it."""
        grid = self.game.grid
        if not self._faces:
            lying = zip(self.knowledge[0].layout, self.secrets(state)["cells"], strict=True)
            self._faces = {piece: grid.tile_named[cell["tile"]] for piece, cell in lying}
        lines = ({layout[cell] for cell in line.cells} for line in grid.lines)
        return [
            line
            for line in lines
            if any(holds(pattern, [self._faces[piece] for piece in line]) for pattern in PATTERNS)
        ]


def _knows(pieces: Collection[Piece], lines: Sequence[set[Piece]]) -> bool:
    return any(line.issubset(pieces) for line in lines)
