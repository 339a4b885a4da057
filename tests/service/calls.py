"""Short ways to call any host."""

from contextlib import contextmanager

import pytest

from spookbox.tables.refusals import Refused
from tests.support.players import DEALT, harmless_move
from tests.support.server import eventually


@contextmanager
def refused(code):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.reason == code, caught.value


def seat_requests(seats):
    return [{"kind": seat} if isinstance(seat, str) else seat for seat in seats]


class HostedTable:
    """A table on a host, with the keys that its maker got. A seat is a request or its kind."""

    def __init__(self, host, made):
        self._host = host
        self._made = made
        self.id, self.keys, self.maker_key = made["id"], made["keys"], made["maker_key"]

    @classmethod
    def new(cls, host, game="phantom-rallye", seats=("here", "here"), **options):
        made = host.call("create_table", game=game, seats=seat_requests(seats), options=options)
        return cls(host, made)

    @classmethod
    def from_record(cls, host, record=DEALT, seats=("here", "here")):
        return cls(host, host.table_from(record, seat_requests(seats)))

    def with_id(self, table_id):
        return HostedTable(self._host, {**self._made, "id": table_id})

    def call(self, method, key=None, **params):
        return self._host.call(method, table_id=self.id, key=key, **params)

    def watch(self, key=None, **params):
        return self._host.watch(self.id, key=key, **params)

    def show(self, key=None, **params):
        return self.call("table", key, **params)

    def join(self, **params):
        return self.call("join", **params)

    def hand_over(self, seat, to):
        return self.call("hand_over", self.maker_key, seat=seat, to=to)

    def again(self):
        return self.with_id(self.call("again", self.keys[0])["id"])

    def move(self, move=None):
        """Make a move for whoever is to act."""
        key = self.keys[self.show()["actor"]]
        shown = self.show(key)
        return self.call("move", key, version=shown["version"], move=move or harmless_move(shown))

    def settle(self):
        """Wait until the game is over or a person is to act, and return the table."""

        def settled():
            shown = self.show()
            actor = shown["actor"]
            return (actor is None or shown["seats"][actor]["kind"] != "bot") and shown

        return eventually(settled, "the bots")
