"""The moves of one game, and what each seat has witnessed of it."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, Self, TypeVar

from spookbox.core.game import Game
from spookbox.core.observers import Observer, ObserverCache
from spookbox.core.state import Event, State
from spookbox.core.wording import one_of, quoted

as_line = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


_Observer = TypeVar("_Observer", bound=Observer)


class _Chunk(NamedTuple):
    """A run of one seat's events. It never changes, so clones share their common past."""

    before: "_Chunk | None"
    events: Sequence[Event]
    lines: str
    end: int
    """The number of moves up to its last event."""


class EventLog:
    """Events are worked out only when somebody asks, and then only the new ones.

    So a rollout pays for none, and a search pays for those below its root.
    """

    def __init__(self, game: Game, moves: Sequence[str] = ()) -> None:
        self.state = game.new_state()
        self.moves: list[str] = []
        # For each seat its last chunk, and the state from which to work out the next.
        self._witnessed: dict[int | None, tuple[_Chunk, State]] = {}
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

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """`since` is the length of an earlier answer."""
        return [event for chunk in self._chunks(seat, since) for event in chunk.events]

    def lines(self, seat: int | None) -> list[str]:
        """Texts that have the seat's events as JSON, one a line."""
        return [chunk.lines for chunk in self._chunks(seat, 0)]

    def observer(self, make: Callable[[Any, int], _Observer], seat: int) -> _Observer:
        """A `make(game, seat)` that has observed all the seat's events, kept for next time."""
        key, new = (make, seat), partial(make, self.state.game, seat)
        since = self._observers.seen(key)
        return self._observers.get(key, new, since, self.events(seat, since))

    def share_events(self, seat: int, twin: Self) -> None:
        """Spare a log that looks the same to `seat` the work of finding that out."""
        twin._witnessed[seat] = self._last_chunk(seat), twin.state.copy()

    def _chunks(self, seat: int | None, since: int) -> list[_Chunk]:
        chunks = []
        chunk: _Chunk | None = self._last_chunk(seat)
        while chunk is not None and chunk.end > since:
            chunks.append(chunk)
            chunk = chunk.before
        return chunks[::-1]

    def _last_chunk(self, seat: int | None) -> _Chunk:
        if seat not in self._witnessed:
            self._witnessed[seat] = _Chunk(None, (), "", 0), self.state.game.new_state()
        last, state = self._witnessed[seat]
        if last.end < len(self.moves):
            state, events = state.copy(), []
            for move in self.moves[last.end :]:
                state.apply(move)
                event = state.event(seat)
                assert event is not None
                events.append(event)
            last = _Chunk(last, events, "\n".join(map(as_line, events)), len(self.moves))
            self._witnessed[seat] = last, state
        return last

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
