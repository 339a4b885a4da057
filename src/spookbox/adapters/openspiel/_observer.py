"""A seat's strings and tensors, made from its views and events alone."""

from functools import partial
from math import prod

import numpy as np
from numpy.typing import NDArray

from spookbox.adapters.openspiel._event_log import EventLog, as_line
from spookbox.adapters.openspiel._state import SpielState
from spookbox.core.game import Game
from spookbox.core.state import Event
from spookbox.games import GAMES


class _SeatArrays:
    """One array form of one seat. Here a seat makes each of its moves itself, forced ones too."""

    def __init__(self, game: Game, seat: int, *, deduce: bool) -> None:
        self.arrays = GAMES[game.name].arrays(game, seat, deduce=deduce)

    def observe(self, event: Event) -> None:
        if event["actor"] == self.arrays.seat:
            self.arrays.act()
        self.arrays.observe(event)


_WITNESSED, _DEDUCED = partial(_SeatArrays, deduce=False), partial(_SeatArrays, deduce=True)


class SpielObserver:
    """What everyone witnesses is `public`, and a seat's secrets are `private`.

    With `recall` it covers the whole game so far. Only the two together have a tensor.
    """

    def __init__(self, game: Game, *, public: bool, private: bool, recall: bool) -> None:
        self._public, self._private, self._recall = public, private, recall
        self._form = _DEDUCED if recall else _WITNESSED
        self.tensor: NDArray[np.float32] | None = None
        self.dict: dict[str, NDArray[np.float32]] = {}
        if public and private:
            layout = self._form(game, 0).arrays.layout
            self.tensor = np.zeros(layout.size, np.float32)
            for name, shape in layout.shapes.items():
                self.dict[name] = self.tensor[layout.starts[name] :][: prod(shape)].reshape(shape)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            log = state._log
            kept = log.observer(self._form, log.seat(player))
            self.tensor[:] = np.frombuffer(kept.arrays.numbers(log.state.actor), np.uint8)

    def string_from(self, state: SpielState, player: int) -> str:
        log = state._log
        seat = log.seat(player) if self._private else None
        if not self._public:
            return self._secrets(log, seat)
        table = log.state
        if not self._recall:
            return as_line({"seat": seat, "view": table.view(seat), "event": table.event(seat)})
        # Only the last view tells more than the events have: it shows every secret.
        ending = f"\n{as_line(table.view(seat))}" if table.actor is None else ""
        return as_line({"seat": seat}) + log.witnessed(seat).text + ending

    def _secrets(self, log: EventLog, seat: int | None) -> str:
        events = log.witnessed(seat).events if self._recall else [log.state.event(seat) or {}]
        return "\n".join(as_line(event["secret"]) for event in events if "secret" in event)
