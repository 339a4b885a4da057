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

Lines = list[set[Piece]]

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

    def _prospects(self, seat: int, to_move: bool, ready: Lines) -> Features:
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
        layout, odds = knowledge.layout, Odds(self.game.grid, knowledge.faces)
        ready = self._ready(before, layout)
        known = _known(mine, ready)
        if move.kind == "declare" and (event["right"] or not known):
            return self._declaration(knowledge, move, event)
        if knowledge.turn_starts and known:
            # Overlooking a line that lies face up is no matter of memory.
            missed = Remark("missed-line", 0.4, self._cells(known[0], layout), marks_before=True)
            return None if _known(knowledge.face_up, ready) else missed
        if move.kind == "peek":
            found = [] if known else _known({*mine, layout[move.args[0]]}, ready)
            lucky = found and odds.of([*found[0]]) < 1
            return Remark("lucky-find", 0, self._cells(found[0], layout)) if lucky else None

        pushed = self.game.grid.slides[move](layout)
        after = self._ready(before, pushed)
        if gifts := _known({*theirs, pushed[move.args[0].cells[0]]}, after):
            foreseen = any(odds.of([*line]) == 1 for line in gifts) or _known(theirs, ready)
            return None if foreseen else Remark("unlucky-push", 0, self._cells(gifts[0], pushed))
        if broken := _known(mine & theirs, ready):
            return Remark("broke-line", 0.25, self._cells(broken[0], layout), marks_before=True)
        built = [] if known else _known(mine, after)
        return Remark("built-line", 0.2, self._cells(built[0], pushed)) if built else None

    def _cells(self, line: set[Piece], layout: Sequence[Piece]) -> list[str]:
        return sorted(self.game.grid.cell_names[layout.index(piece)] for piece in line)

    def _declaration(self, knowledge: TileKnowledge, move: Move, event: Event) -> Remark | None:
        line, patterns = move.args
        pieces = [knowledge.layout[cell] for cell in line.cells]

        def chance(faces: Mapping[Piece, Tile]) -> float:
            return Odds(self.game.grid, faces).of(pieces, patterns)

        if not chance({piece: knowledge.faces[piece] for piece in knowledge.face_up}):
            return None
        odds = chance(knowledge.faces)
        return guessed(odds, event["right"], event["cells"], "sure-line", "forgot-tile")

    def _ready(self, state: State, layout: Sequence[Piece]) -> Lines:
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


def _known(pieces: Collection[Piece], lines: Lines) -> Lines:
    return [line for line in lines if line.issubset(pieces)]
