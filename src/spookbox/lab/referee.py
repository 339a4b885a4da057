"""Plays one game, and catches a bot that goes wrong with the record that shows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn, TypeVar

from spookbox.bots.bot import Bot
from spookbox.core.driver import play_out
from spookbox.core.game import Game
from spookbox.core.moves import IllegalMove, Move
from spookbox.core.state import Event, State, View
from spookbox.core.wording import quoted
from spookbox.lab.entrants import Entrant
from spookbox.lab.tracing import Frame, described, own_frames

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Fault:
    bot: str
    seat: int
    seed: int
    """The seed that the bot was made with."""
    game: int
    """The game's number in its match, from 1."""
    what: str
    frames: Sequence[Frame]
    record: dict[str, Any]
    """The game up to the moment of the fault."""


class BotFailed(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class Outcome(NamedTuple):
    winners: Sequence[int]
    starter: int
    """The seat that made the first move. In some games chance picks it."""
    moves: int
    """The players' moves, as the move limit counts them."""
    ending: str


def referee(game: Game, seated: Sequence[Entrant], seed: int, number: int) -> Outcome:
    """Play game `number` of a match, with `seed` for chance, or raise BotFailed."""
    state = game.new_state()
    bots = [_GuardedBot(entrant, state, seat, seed, number) for seat, entrant in enumerate(seated)]
    play_out(state, bots, seed)
    starter = next((seat for seat, bot in enumerate(bots) if bot.started), 0)
    moves = game.move_limit - state.moves_left
    return Outcome(state.winners or (), starter, moves, state.view(None)["ending"])


class _GuardedBot:
    """Stands between the game and a bot, which never gets hold of the state."""

    def __init__(self, entrant: Entrant, state: State, seat: int, seed: int, number: int) -> None:
        self.started = False
        self._name = entrant.name
        self._state = state
        self._seat = seat
        self._seed = entrant.seed(seed, seat)
        self._number = number
        bot_class = self._attempt("its import", lambda: entrant.bot_class(state.game))
        self._bot = self._attempt("__init__", lambda: bot_class(state.game, seat, self._seed))

    def observe(self, event: Event) -> None:
        self._attempt("observe", lambda: self._bot.observe(event))

    def choose(self, view: View, legal: list[Move]) -> str:
        self.started |= self._state.moves_left == self._state.game.move_limit
        move: object = self._attempt("choose", lambda: self._bot.choose(view, [*legal]))
        if not isinstance(move, str):
            self._fail(f"choose returned {quoted(move)} and not a move", self._chooser())
        if move not in legal:
            try:
                self._state.copy().apply(move)
            except IllegalMove as refusal:
                self._fail(f"its move {refusal}", self._chooser())
        return move

    def _attempt(self, step: str, call: Callable[[], _Result]) -> _Result:
        try:
            return call()
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A bot's sys.exit() must not pass for the end of the run.
            self._fail(f"{step} raised {described(error)}", own_frames(error))

    def _chooser(self) -> Sequence[Frame]:
        """The bot's own method that picks a move."""
        bot: Any = self._bot
        inherited = getattr(bot.choose, "__func__", None) is Bot.choose
        code = getattr(bot.decide if inherited else bot.choose, "__code__", None)
        return [Frame(code.co_filename, code.co_firstlineno, code.co_name)] if code else []

    def _fail(self, what: str, frames: Sequence[Frame]) -> NoReturn:
        record = self._state.record()
        fault = Fault(self._name, self._seat, self._seed, self._number, what, frames, record)
        raise BotFailed(fault) from None
