"""The strongest bot of Peek & Push: it searches its turn over all that the tiles might show."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from operator import itemgetter
from random import Random
from typing import NamedTuple

from spookbox.bots.knowledge_bot import Evaluation, best
from spookbox.core.moves import Move
from spookbox.core.state import Event, View

from ..knowledge import Piece
from ..rules.game import PeekAndPush
from ..rules.grid import Grid
from .deals import Deals, DealSet, Pieces
from .heuristic import Hard
from .odds import Odds

# The chance of winning as a turn ends is an even one, plus these. They were tuned against `hard`.
_FOR_A_LINE = 0.15
_FOR_A_LINE_ONE_LOOK_AWAY = 0.08
_FOR_EACH_TILE_MORE_KNOWN = 0.04
_MOST_FOR_TILES_KNOWN = 0.3


class Expert(Hard):
    def __init__(self, game: PeekAndPush, seat: int, seed: int) -> None:
        super().__init__(game, seat, seed)
        self._passed_over: set[Pieces] = set()
        """Lines that the opponent knew in full when it might have declared them."""

    def _notice(self, event: Event) -> None:
        if self.knowledge.turn_starts and event["actor"] == self.seat:
            theirs = self.knowledge.known_to[1 - self.seat]
            lines = filter(theirs.issuperset, self._lines(self.knowledge.layout))
            self._passed_over.update(map(_mask, lines))

    def decide(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        odds = Odds(self.game.grid, self.knowledge.faces)
        declaration = self._likeliest(moves, odds)
        if self._restless or (declaration and self._chance(declaration, odds) == 1):
            return super().decide(view, moves, rng)
        evaluations = self.evaluate(view, moves)
        return best(moves, lambda move: (evaluations[move].chance, move.kind != "declare"), rng)

    def evaluate(self, view: View, moves: Sequence[Move]) -> Mapping[Move, Evaluation]:
        knowledge, grid = self.knowledge, self.game.grid
        odds = Odds(grid, knowledge.faces)
        search = _Search(grid, Deals(grid.tiles, knowledge.faces), self._passed_over)
        now = _Position(
            tuple(1 << piece for piece in knowledge.layout),
            _mask(knowledge.faces),
            _mask(knowledge.known_to[1 - self.seat]),
            _mask(knowledge.face_up),
        )

        def evaluation(move: Move) -> Evaluation:
            if move.kind == "declare":
                chance = self._chance(move, odds)
                return Evaluation(chance, "sure" if chance == 1 else "dare")
            chance = search.chance(now, move, look_further=view["actions_left"] > 1)
            return Evaluation(chance, search.purpose(now, move))

        return {move: evaluation(move) for move in moves}


def _mask(pieces: Iterable[Piece]) -> Pieces:
    return sum(1 << piece for piece in pieces)


class _Position(NamedTuple):
    layout: tuple[Pieces, ...]
    mine: Pieces
    theirs: Pieces
    face_up: Pieces


class _Verdict(NamedTuple):
    """The chance of winning from the end of a turn, in each deal."""

    safe: DealSet
    """Where the opponent neither knows a ready line nor would guess one. Elsewhere it wins."""
    armed: DealSet
    """Where, besides, this seat knows a ready line."""
    close: DealSet
    """Where instead one more look would show it one."""
    otherwise: float

    def total(self, deals: DealSet) -> float:
        return (
            self.otherwise * (self.safe & deals).bit_count()
            + _FOR_A_LINE * (self.armed & deals).bit_count()
            + _FOR_A_LINE_ONE_LOOK_AWAY * (self.close & deals).bit_count()
        )


class _Search:
    def __init__(self, grid: Grid, deals: Deals, passed_over: Iterable[Pieces]) -> None:
        self._grid = grid
        self._deals = deals
        self._everything = (1 << len(grid.tiles)) - 1
        self._line_getters = [itemgetter(*line.cells) for line in grid.lines]
        self._lines = cache(self._lines_in)
        self._verdict = cache(self._judge)

        # An opponent who knew a line and let it lie has told us that it is not ready, unless we
        # know better.
        self._likely = deals.all
        for line in sorted(passed_over):
            self._likely = self._likely & ~deals.ready(line) or self._likely

    def chance(self, now: _Position, action: Move, *, look_further: bool) -> float:
        after, shown = self._act(now, action)
        if not look_further:
            return self._verdict(after).total(self._likely) / self._likely.bit_count()
        peeks = (p for p in self._grid.peeks if not after.layout[p.args[0]] & after.face_up)
        ends = {self._verdict(self._act(after, m)[0]) for m in (*peeks, *self._grid.pushes)}
        sights = (deals & self._likely for deals in self._deals.by_face(shown))
        total = sum(max(end.total(deals) for end in ends) for deals in sights if deals)
        return total / self._likely.bit_count()

    def purpose(self, now: _Position, action: Move) -> str:
        if action.kind == "peek":
            return "look"
        end, _ = self._act(now, action)
        before, moved, after = map(self._verdict, (now, now._replace(layout=end.layout), end))
        if after.safe.bit_count() > before.safe.bit_count():
            # Showing a tile can make a turn safer too, and that breaks no line.
            return "break" if moved.safe.bit_count() > before.safe.bit_count() else "stir"
        return "build" if after.armed.bit_count() > before.armed.bit_count() else "stir"

    def _act(self, now: _Position, action: Move) -> tuple[_Position, Piece]:
        """The position after a peek or a push, and the piece that it shows."""
        layout, mine, theirs, face_up = now
        if action.kind == "peek":
            shown = layout[action.args[0]]
        else:
            shown = layout[action.args[0].cells[-1]]
            layout = self._grid.slides[action](layout)
            theirs, face_up = theirs | shown, face_up | shown
        return _Position(layout, mine | shown, theirs, face_up), shown.bit_length() - 1

    def _lines_in(self, layout: tuple[Pieces, ...]) -> list[Pieces]:
        return [sum(cells(layout)) for cells in self._line_getters]

    def _judge(self, end: _Position) -> _Verdict:
        new_to_me, new_to_them = self._unknown(end.mine), self._unknown(end.theirs)
        # With more unknown tiles than that, no symbol or number can make up half of them.
        may_guess = new_to_them.bit_count() <= 2 * len(self._grid.lines[0].cells)
        ready = self._deals.ready
        lost = armed = close = 0
        for line in self._lines(end.layout):
            if not line & new_to_them:
                lost |= ready(line)
                continue
            if may_guess and (line & new_to_them).bit_count() == 1:
                lost |= self._deals.guessable(line, new_to_them)
            if not (unknown := line & new_to_me):
                armed |= ready(line)
            elif unknown.bit_count() == 1:
                close |= ready(line)
        safe = self._deals.all ^ lost
        lead = _FOR_EACH_TILE_MORE_KNOWN * (new_to_them.bit_count() - new_to_me.bit_count())
        otherwise = 0.5 + min(max(lead, -_MOST_FOR_TILES_KNOWN), _MOST_FOR_TILES_KNOWN)
        return _Verdict(safe, armed & safe, close & safe & ~armed, otherwise)

    def _unknown(self, seen: Pieces) -> Pieces:
        """A single unseen tile can be deduced."""
        unseen = self._everything ^ seen
        return unseen if unseen.bit_count() > 1 else 0
