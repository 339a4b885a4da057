"""A game in progress, as OpenSpiel's `State`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from random import Random
from typing import TYPE_CHECKING, Any

import pyspiel

from spookbox.adapters._episode import reward
from spookbox.adapters.openspiel._event_log import EventLog
from spookbox.core.state import CHANCE, State
from spookbox.forms.text import as_text
from spookbox.games import GAMES

if TYPE_CHECKING:
    from spookbox.adapters.openspiel._game import SpielGame

_NOT_A_SEAT = {CHANCE: int(pyspiel.PlayerId.CHANCE), None: int(pyspiel.PlayerId.TERMINAL)}


class SpielState(pyspiel.State):
    """OpenSpiel clones and serializes each attribute by itself, so all is kept in one."""

    get_game: Callable[[], SpielGame]

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._log = EventLog(game._game)

    def to_spookbox(self) -> State:
        """The same game as a `spookbox.State` of its own, with every secret."""
        return self._log.state.copy()

    def current_player(self) -> int:
        actor = self._log.state.actor
        return actor if isinstance(actor, int) else _NOT_A_SEAT[actor]

    def is_terminal(self) -> bool:
        return self._log.state.actor is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers, odds = self.get_game()._outcomes.numbers, self._log.state.chance_odds()
        return sorted((numbers[move], chance) for move, chance in odds.items())

    def returns(self) -> list[float]:
        state = self._log.state
        return [reward(state, seat) for seat in range(state.game.players)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A game that `player` cannot tell from this one, drawn evenly from all such games."""
        log, game = self._log, self.get_game()
        seat = log.seat(player)
        knowledge = log.observer(GAMES[game._game.name].knowledge, seat)
        moves = knowledge.sample_moves(Random(sampler()))
        twin: SpielState
        # Once a game is over, its view shows every secret.
        if moves == log.moves or self.is_terminal():
            twin = self.clone()
        else:
            twin = _replay(game, moves)
            log.share_events(seat, twin._log)
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        numbers = self.get_game()._actions.numbers
        return sorted([numbers[move] for move in self._log.state.legal_moves()])

    def _apply_action(self, action: int) -> None:
        self._log.apply(self.get_game()._numbering(self.current_player()).move(action))

    def _action_to_string(self, player: int, action: int) -> str:
        return self.get_game().action_to_string(player, action)

    def __str__(self) -> str:
        """The table and every move, secret ones too: algorithms tell states apart by this."""
        state = self._log.state
        picture = GAMES[state.game.name].text.draw(state.game, state.view(None))
        return f"{as_text(picture)}\n{', '.join(self._log.moves)}"

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), [*map(str, self._log.moves)])


def _replay(game: SpielGame, moves: Iterable[str]) -> SpielState:
    """OpenSpiel keeps a history of its own, which only `apply_action` adds to."""
    state = SpielState(game)
    for move in moves:
        state.apply_action(game._numbering(state.current_player()).numbers[move])
    return state
