"""The rules of Phantom Rallye."""

from collections.abc import Mapping, Sequence

from spookbox.core.game import Game
from spookbox.core.moves import Choices, Move, choices, without
from spookbox.core.options import Number, switch
from spookbox.core.state import rule
from spookbox.core.tuples import replaced

from . import moves
from .board import GHOSTS, Board
from .board_option import BoardOption
from .gears import turn_crank
from .machine import Machine
from .posts import COLOURS, POST_NAMES, Colour, Post

SPACES_FOR_A_REPAIR = GHOSTS + 1


class PhantomRallye(Game):
    name = "phantom-rallye"
    title = "Phantom Rallye"
    player_counts = (2, 3, 4)
    known_options = (
        Number("track", 1, 100, default=20),
        switch("arrow_bonus", default=True),
        switch("bat_mercy", default=False),
        BoardOption(),
    )
    die_kinds = ("die",)
    chance_kinds = ("card", "die")

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        super().__init__(players, options)
        self.track: int = self._options["track"]
        self.arrow_bonus: bool = self._options["arrow_bonus"]
        self.bat_mercy: bool = self._options["bat_mercy"]
        self.board = Board.from_table(self._options["board"])

    def new_state(self) -> "PhantomRallyeState":
        return PhantomRallyeState(self)

    def _all_moves(self) -> Sequence[Move]:
        by_colour = self.board.posts.values()
        groups = [
            moves.ROLL_CRANK_OR_STOP,
            moves.places(sum(by_colour)),
            *(moves.relocations(posts, posts) for posts in by_colour),
            moves.cards(len(self.board.cards)),
            moves.DIE,
        ]
        return [move for group in groups for move in group]


class PhantomRallyeState(Machine):
    def __init__(self, game: PhantomRallye) -> None:
        super().__init__(game)
        self._leave_to_chance(self._stack)

    # A round.

    @rule("card")
    def _start_round(self, move: Move) -> None:
        cards = self.game.board.cards
        # Once the stack is used up, all the cards come again.
        self._stack = without(self._stack, move) or moves.cards(len(cards))
        (self._card_number,) = move.args
        self._card = cards[self._card_number - 1]
        self._purple_wheels = self._card.purple_wheels
        self._gears = self._seen_jammed = 0
        self._start_turn(self._turn)

    def _end_round(self) -> None:
        self._turn = self.game.seat_after[self._turn]
        self._phase = "card"
        self._leave_to_chance(self._stack)

    # A turn.

    def _start_turn(self, seat: int) -> None:
        self._turn = seat
        self._first_roll = True
        self._phase = "roll"
        self._ask(moves.ROLL)

    def _end_turn(self) -> None:
        self._start_turn(self.game.seat_after[self._turn])

    @rule("roll")
    def _roll(self, move: Move) -> None:
        self._roller = self._turn
        self._phase = "die"
        self._leave_to_chance(moves.DIE)

    @rule("die")
    def _follow_die(self, move: Move) -> None:
        (face,) = move.args
        self._die = face
        if face == "arrow":
            self._follow_arrow()
        elif face != "bat":
            self._phase = "build"
            self._ask(self._ways_to_build(face))
        elif self.game.bat_mercy and self._first_roll:
            self._phase = "build"
            self._ask(choices(*map(self._ways_to_build, COLOURS)))
        else:
            self._end_turn()

    @rule("stop")
    def _stop(self, move: Move) -> None:
        self._end_turn()

    # Building.

    def _ways_to_build(self, colour: Colour) -> Choices:
        board = self.game.board
        posts = board.posts[colour]
        gears = posts & self._gears
        free = posts - gears - (posts & self._purple_wheels)
        if gears.bit_count() < board.gears_per_colour:
            return moves.places(free)
        return moves.relocations(gears, free)

    @rule("place")
    def _place_gear(self, move: Move) -> None:
        (target,) = move.args
        self._build(target)

    @rule("move")
    def _move_gear(self, move: Move) -> None:
        origin, target = move.args
        self._gears ^= 1 << origin
        self._seen_jammed &= self._gears
        self._build(target)

    def _build(self, post: Post) -> None:
        self._gears |= 1 << post
        self._first_roll = False
        self._phase = "built"
        self._ask(moves.ROLL_CRANK_OR_STOP)

    # Turning the crank.

    def _follow_arrow(self) -> None:
        ghosts = self._turn_crank()
        repaired = ghosts == GHOSTS
        # The rulebook's extra space is for the repair, so we give it however the crank was turned.
        bonus = repaired and self.game.arrow_bonus
        self._advance(SPACES_FOR_A_REPAIR if bonus else ghosts, repaired)

    @rule("crank")
    def _claim_repair(self, move: Move) -> None:
        repaired = self._turn_crank() == GHOSTS
        self._advance(SPACES_FOR_A_REPAIR if repaired else 0, repaired)

    def _turn_crank(self) -> int:
        """How many ghosts turn."""
        wheels = self._gears | self._purple_wheels
        motion = turn_crank(self.game.board.lattice, self._card.crank, wheels)
        self._seen_jammed = self._gears if motion.jammed else 0
        return (motion.turning & self._card.ghosts).bit_count()

    def _advance(self, spaces: int, repaired: bool) -> None:
        to_go = self.game.track - self._scores[self._turn]
        self._spaces_moved = spaces if spaces < to_go else to_go
        if spaces:
            space = self._scores[self._turn] + self._spaces_moved
            self._scores = replaced(self._scores, self._turn, space)

        if spaces >= to_go:
            self._phase = "over"
            self._finish("goal", [self._turn])
        elif repaired:
            self._end_round()
        else:
            self._end_turn()

    # Refusals.

    def _why_not(self, move: Move) -> str:
        if move.kind == "card":
            return "that card has been drawn already"
        *origin, target = move.args
        colour = self.game.board.colour_of(target)
        assert colour is not None
        if self._die not in (colour, "bat"):
            return f"post {POST_NAMES[target]} is {colour}, and the die shows {self._die}"
        if (self._gears | self._purple_wheels) >> target & 1:
            return f"post {POST_NAMES[target]} has a wheel on it"
        if not origin:
            return f"no {colour} gear is left beside the board, so one must be moved"
        if self._spare(colour):
            return f"a {colour} gear is left beside the board, so it must be placed"
        return f"there is no gear on post {POST_NAMES[origin[0]]}"
