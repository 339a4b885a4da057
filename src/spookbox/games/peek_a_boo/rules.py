"""The rules of Peek-a-Boo!"""

from collections.abc import Mapping, Sequence

from spookbox.core.game import Game
from spookbox.core.moves import Move, without
from spookbox.core.options import Choice, move_limit, switch
from spookbox.core.tuples import replaced
from spookbox.games.peek_a_boo import moves
from spookbox.games.peek_a_boo.hall import Find, Hall
from spookbox.games.peek_a_boo.pieces import (
    SEARCH_CARDS,
    START_SPACES,
    TOKENS_TO_UNMASK,
    Colour,
    Figure,
    Space,
)
from spookbox.games.peek_a_boo.sight import Face

UNMASKERS_BONUS = 2


class PeekABoo(Game):
    name = "peek-a-boo"
    title = "Peek-a-Boo!"
    player_counts = (2, 3, 4)
    known_options = (
        switch("expert", default=False),
        Choice("failed", ("retry", "out"), default="retry"),
        move_limit(20_000),
    )

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        super().__init__(players, options)
        self.experts_round: bool = self._options["expert"]
        self.failure_puts_out: bool = self._options["failed"] == "out"

    def new_state(self) -> "PeekABooState":
        return PeekABooState(self)

    def _all_moves(self) -> Sequence[Move]:
        return moves.ALL


class PeekABooState(Hall):
    game: PeekABoo

    def __init__(self, game: PeekABoo) -> None:
        super().__init__(game)
        self._leave_to_chance(moves.GHOSTS)

    def chance_odds(self) -> dict[Move, float]:
        return dict(moves.DIE_ODDS) if self._legal is moves.DIE else super().chance_odds()

    def _play(self, move: Move) -> None:
        match move.kind:
            case "roll":
                self._phase = "die"
                self._leave_to_chance(moves.DIE)
            case "die":
                self._follow_die(*move.args)
            case "move" | "joker":
                self._travel(*move.args)
            case "shift":
                self._put_down(*move.args)
                self._search()
            case "check":
                # The figure goes back to its space. What the mirror showed is in the event alone.
                self._phase = "joker-or-stop"
                self._ask(moves.joker_or_stop(self._occupied))
            case "stop" | "leave":
                self._end_turn()
            case "take":
                self._take_last_token()
            case "unmask":
                self._unmask(*move.args)
            case "name":
                self._name(*move.args)
            case "place":
                self._put_down(*move.args)
                self._give_back_tokens()
            case "lay":
                self._lay(*move.args)
            case "guess":
                self._guess(*move.args)
            case "ghost":
                (self._ghost_start,) = move.args
                self._leave_to_chance(moves.CANDLES)
            case "candle":
                self._hand_out_candle(move)
            case "token":
                self._hide_token(move)

    # Setting up.

    def _hand_out_candle(self, move: Move) -> None:
        space = START_SPACES[len(self._figures)]
        self._figures = {**self._figures, space: Figure(space == self._ghost_start, *move.args)}
        self._leave_to_chance(without(self._legal, move) or moves.TOKEN_PILE)

    def _hide_token(self, move: Move) -> None:
        self._tokens = {**self._tokens, len(self._tokens) + 1: move.args[0]}
        if pile := without(self._legal, move):
            self._leave_to_chance(pile)
        else:
            self._start_turn(0)

    # A turn.

    def _start_turn(self, seat: int) -> None:
        self._turn = seat
        self._phase = "roll"
        self._ask(moves.ROLL)

    def _end_turn(self) -> None:
        seat = self._next_seat(self._turn)
        while seat in self._out:
            seat = self._next_seat(seat)
        self._start_turn(seat)

    def _follow_die(self, face: Face) -> None:
        self._die = face
        if face == "ghost":
            self._phase = "check-or-joker"
            self._ask(moves.check_or_joker(self._occupied))
        else:
            self._phase = "move"
            self._ask(moves.walks(self._occupied, face))

    def _travel(self, origin: Space, target: Space) -> None:
        figures = dict(self._figures)
        traveller = figures.pop(origin)
        self._lifted = figures.get(target)
        figures[target] = traveller
        self._figures = figures
        self._landing = target
        self._find = None
        if self._lifted is None:
            self._search()
        else:
            # Two figures never share a space, so the rulebook's "may move" is a must.
            self._phase = "shift"
            self._ask(moves.shifts(self._occupied))

    def _put_down(self, space: Space) -> None:
        """A figure that is shifted or placed touches no token."""
        self._figures = {**self._figures, space: self._in_hand}
        self._lifted = None

    def _search(self) -> None:
        """Turn up the token where the figure landed, and collect it if it is the player's."""
        token = self._tokens.get(self._landing)
        if token is None:
            self._end_turn()
            return
        turned = self._landing not in self._face_up
        if turned:
            self._face_up |= {self._landing}

        own = token.symbol == SEARCH_CARDS[self._turn]
        last = len(self._collected[self._turn]) == TOKENS_TO_UNMASK - 1
        self._find = Find(token, turned, own and not last)
        if not own:
            self._end_turn()
        elif not last:
            self._collect()
            self._end_turn()
        else:
            # The last token forces the unmasking, so the player may leave it for later.
            self._phase = "last-token"
            self._ask(moves.TAKE_OR_LEAVE)

    def _collect(self) -> None:
        tokens = dict(self._tokens)
        collected = (*self._collected[self._turn], tokens.pop(self._landing))
        self._tokens = tokens
        self._face_up -= {self._landing}
        self._collected = replaced(self._collected, self._turn, collected)

    # Unmasking.

    def _take_last_token(self) -> None:
        self._collect()
        self._phase = "unmask"
        self._ask(moves.unmasks(self._occupied))

    def _unmask(self, space: Space) -> None:
        figures = dict(self._figures)
        self._lifted = figures.pop(space)
        self._figures = figures
        if self._lifted.is_ghost:
            self._phase = "name"
            self._ask(moves.NAMES)
        else:
            self._fail()

    def _name(self, colour: Colour) -> None:
        if colour != self._in_hand.candle:
            self._fail()
            return
        self._unmasker = self._turn
        if self.game.experts_round:
            self._phase = "guess"
            self._ask(moves.guesses(colour))
        else:
            self._win("unmasked", self._turn)

    def _fail(self) -> None:
        self._phase = "place"
        self._ask(moves.places(self._occupied))

    def _give_back_tokens(self) -> None:
        if self._collected[self._turn]:
            self._phase = "lay"
            self._ask(moves.lays(self._tokens))
            return
        if self.game.failure_puts_out:
            self._out |= {self._turn}
        if len(self._out) == self.game.players:
            self._finish("all-out", winners=())
        else:
            self._end_turn()

    def _lay(self, space: Space) -> None:
        """Tokens go back face up, in the order in which they were collected."""
        token, *others = self._collected[self._turn]
        self._collected = replaced(self._collected, self._turn, tuple(others))
        self._tokens = {**self._tokens, space: token}
        self._face_up |= {space}
        self._give_back_tokens()

    # The experts' round.

    def _guess(self, colours: tuple[Colour, ...]) -> None:
        self._guesses = replaced(self._guesses, self._turn, colours)
        self._turn = self._next_seat(self._turn)  # Seats that are out guess too.
        if self._turn != self._unmasker:
            self._ask(moves.guesses(self._in_hand.candle))
            return
        self._scores = tuple(map(self._experts_score, range(self.game.players)))
        best = max(self._scores)
        self._finish("experts", [seat for seat, score in enumerate(self._scores) if score == best])

    def _experts_score(self, seat: int) -> int:
        candles = [self._figures[space].candle for space in sorted(self._figures)]
        guess = self._guesses[seat] or ()
        right = sum(colour == candle for colour, candle in zip(guess, candles, strict=True))
        return right + (UNMASKERS_BONUS if seat == self._unmasker else 0)

    @property
    def _occupied(self) -> moves.Occupied:
        return frozenset(self._figures)

    def _why_not(self, move: Move) -> str:
        match move.parts:
            case "move" | "joker" | "check" | "unmask", space, *_ if space not in self._figures:
                return f"no figure stands on space {space}"
            case "move", *_:
                return f"the figure must go exactly as far as the die shows, which is {self._die}"
            case "shift" | "place", space:
                return f"a figure stands on space {space}"
            case "lay", space:
                return f"a token lies on space {space}"
            case "guess", _:
                return f"the {self._in_hand.candle} candle is the ghost's"
            case _:
                return f"that {move.kind} has been given out already"
