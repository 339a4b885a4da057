"""The moves of one game, and a quick way back to any of its states."""

from collections import deque
from collections.abc import Iterable
from itertools import accumulate, islice

from spookbox.core.game import Game
from spookbox.core.state import State

_CHECKPOINT_EVERY = 64
_RECENT = 8


class History:
    """Going back costs the same however long the game is. No state handed out ever changes."""

    def __init__(self, game: Game) -> None:
        self.state = game.new_state()
        self.moves: list[str] = []
        self._checkpoints = [self.state]
        self._recent = deque([self.state], maxlen=_RECENT)

    def add(self, move: str) -> None:
        self.state = _after(self.state, move)
        self.moves.append(move)
        self._recent.append(self.state)
        if len(self.moves) % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.state)

    def at(self, version: int) -> State:
        age = len(self.moves) - version
        if age < len(self._recent):
            return self._recent[-1 - age]
        checkpoint, beyond = divmod(version, _CHECKPOINT_EVERY)
        state = self._checkpoints[checkpoint].copy()
        for move in self.moves[version - beyond : version]:
            state.apply(move)
        return state

    def between(self, since: int, until: int) -> Iterable[State]:
        """The state after each move that leads from version `since` to `until`."""
        if len(self.moves) - since < len(self._recent):
            return [self.at(version + 1) for version in range(since, until)]
        states = accumulate(self.moves[since:until], _after, initial=self.at(since))
        return islice(states, 1, None)


def _after(state: State, move: str) -> State:
    state = state.copy()
    state.apply(move)
    return state
