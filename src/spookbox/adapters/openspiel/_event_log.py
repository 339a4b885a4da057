"""The moves of one game, and what each seat has witnessed of them."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, Self, TypeVar, cast

from spookbox.core.game import Game
from spookbox.core.observers import Observer, ObserverCache
from spookbox.core.state import Event, State
from spookbox.core.wording import one_of, quoted

as_line = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

_Observer = TypeVar("_Observer", bound=Observer)


class Witnessed(NamedTuple):
    """One seat's events up to `state`. It never changes, so clones share it."""

    events: tuple[Event, ...]
    text: str
    """The same as JSON, each after a line break."""
    state: State


class EventLog:
    """Events are worked out only when somebody asks, and then only the new ones.

    So a rollout pays for none, and a search pays for those below its root.
    """

    def __init__(self, game: Game, moves: Sequence[str] = ()) -> None:
        self.state = game.new_state()
        self.moves: list[str] = []
        self._witnessed: dict[int | None, Witnessed] = {}
        self._observers = ObserverCache()
        for move in moves:
            self.apply(move)

    def apply(self, move: str) -> None:
        self.state.apply(move)
        self.moves.append(move)

    def seat(self, player: int) -> int:
        """OpenSpiel's player as a seat. It may be one of numpy's integers."""
        seats = range(self.state.game.players)
        if player not in seats:
            raise ValueError(f"player must be {one_of(seats)}, not {quoted(player)}")
        return int(player)

    def witnessed(self, seat: int | None) -> Witnessed:
        events, text, state = self._witnessed.get(seat) or ((), "", self.state.game.new_state())
        state, new = state.copy(), []
        for move in self.moves[len(events) :]:
            state.apply(move)
            new.append(cast(Event, state.event(seat)))
        text += "".join(f"\n{as_line(event)}" for event in new)
        self._witnessed[seat] = Witnessed((*events, *new), text, state)
        return self._witnessed[seat]

    def observer(self, make: Callable[[Any, int], _Observer], seat: int) -> _Observer:
        """A `make(game, seat)` that has observed all the seat's events, kept for next time."""
        key, new = (make, seat), partial(make, self.state.game, seat)
        since = self._observers.seen(key)
        return self._observers.get(key, new, since, self.witnessed(seat).events[since:])

    def share_events(self, seat: int, twin: Self) -> None:
        """Spare a log that looks the same to `seat` the work of finding that out."""
        twin._witnessed[seat] = self.witnessed(seat)._replace(state=twin.state.copy())

    def __deepcopy__(self, memo: object) -> Self:
        """This is how OpenSpiel clones. Observers change, so a clone makes its own."""
        twin = object.__new__(type(self))
        twin.state = self.state.copy()
        twin.moves = self.moves.copy()
        twin._witnessed = self._witnessed.copy()
        twin._observers = ObserverCache()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.state.game, [*map(str, self.moves)])
