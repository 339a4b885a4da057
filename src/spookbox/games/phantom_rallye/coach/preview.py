"""The helper that shows what the crank would do."""

from collections.abc import Sequence

from spookbox.core.observers import caught_up
from spookbox.core.state import Event

from ..knowledge import MachineKnowledge
from ..rules.game import PhantomRallye
from ..rules.views import Preview


def preview(game: PhantomRallye, seat: int, events: Sequence[Event]) -> Preview:
    return caught_up(MachineKnowledge(game, seat), events).foresee()
