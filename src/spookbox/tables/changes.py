"""The rules of a table. Each function proposes its next revision, and changes nothing itself.

None means that the table already is as asked, which is what makes every request safe to repeat.
"""

import json
from dataclasses import replace
from random import Random

from spookbox.core.driver import Driver
from spookbox.core.moves import IllegalMove
from spookbox.core.state import State
from spookbox.core.tuples import replaced
from spookbox.tables.keys import digest, new_token
from spookbox.tables.refusals import Reason, Refused
from spookbox.tables.seats import Seat
from spookbox.tables.store import Setup, StoredTable, TableRevision
from spookbox.tables.table import Table


def new_table(
    state: State, seats: tuple[Seat, ...], maker_digest: str, code: str | None, chance: Random
) -> StoredTable:
    """A new table that goes on from `state`. It keeps `code` only if a seat is open."""
    state = state.copy()
    Driver(state, chance.random, bots={}).play_on()
    moves = state.record()["moves"]
    revision = _seated(TableRevision(0, len(moves), seats), state, seats, code)
    # Hashed, so that even under a predictable source of chance a seed tells a bot nothing of it.
    bot_seed = int(digest(str(chance.getrandbits(256)))[:15], 16)
    options = json.dumps(state.game.options)
    setup = Setup(new_token(), state.game.name, options, bot_seed, maker_digest)
    return StoredTable(setup, revision, moves)


def move(
    table: Table, key: str | None, version: int, move: str, chance: Random
) -> StoredTable | None:
    seat = table.player(key)
    history, revision = table.history, table.revision
    made_before = 0 <= version < revision.version and history.moves[version] == move
    if made_before and history.at(version).actor == seat:
        return None
    _check_running(table)
    if table.waiting:
        raise Refused(Reason.NOT_STARTED, "a seat is still open")
    if version != revision.version:
        raise Refused(Reason.WRONG_VERSION, f"the table is at version {revision.version}")
    if seat != table.state.actor:
        raise Refused(Reason.NOT_YOUR_TURN, f"it is the turn of seat {table.state.actor}")
    if revision.bot_due:
        raise Refused(Reason.BOT_HAS_SEAT, "a bot plays this seat until the maker gives it back")
    try:
        return play(table, move, chance)
    except IllegalMove as illegal:
        raise Refused(Reason.ILLEGAL_MOVE, str(illegal)) from None


def play(table: Table, move: str, chance: Random) -> StoredTable:
    """The move of whoever is to act, with the moves of chance that follow it."""
    state = table.state.copy()
    state.apply(move)
    moves = [move, *Driver(state, chance.random, bots={}).play_on()]
    number, version, seats, *_ = table.revision
    revision = TableRevision(
        number + 1, version + len(moves), seats, bot_due=_bot_acts(state, seats)
    )
    return StoredTable(table.setup, revision, moves)


def join(table: Table, key: str, name: str | None, portrait: str | None) -> StoredTable | None:
    if table.find_seat(key) is not None:
        return None
    if table.made_by(key):
        raise Refused(Reason.MALFORMED, "the maker's key cannot also be the key of a seat")
    for number, seat in enumerate(table.revision.seats):
        if seat.kind == "open":
            taken = replace(
                seat,
                key_digest=digest(key),
                name=name or seat.name,
                portrait=portrait or seat.portrait,
                # Or else the maker could reopen a rival's seat, take it, and read its secrets.
                witness_from=table.revision.version,
            )
            return _with_seat(table, number, taken, table.revision.code)
    raise Refused(Reason.TABLE_FULL, "no seat is open")


def hand_over(
    table: Table, key: str | None, number: int, holder: str, code: str
) -> StoredTable | None:
    """Give a seat to `holder`. `code` is a spare one, in case the table now needs it."""
    table.seat_of(key)
    if key is None or not table.made_by(key):
        reason = Reason.BAD_KEY if key is None else Reason.NOT_MAKER
        raise Refused(reason, "only the maker of the table can manage its seats")
    seats = table.revision.seats
    if not 0 <= number < len(seats):
        raise Refused(Reason.NOT_FOUND, f"the seats are 0 to {len(seats) - 1}")
    seat = seats[number].handed_to(holder, table.game.name)
    if seat == seats[number]:
        return None
    _check_running(table)
    if holder != "person" and number in table.connected():
        raise Refused(Reason.SEAT_CONNECTED, "somebody is connected to this seat")
    return _with_seat(table, number, seat, table.revision.code or code)


def rematch(table: Table, key: str | None, chance: Random) -> StoredTable:
    """The table for "again": the same people with the same keys, each one seat earlier."""
    if key is None:
        raise Refused(Reason.BAD_KEY, "this needs the key of a seat or of the maker")
    table.seat_of(key)
    table.check_over()
    # Without a portrait a person is drawn by seat number, and must not turn into somebody else.
    first, *others = (
        replace(seat, witness_from=0, portrait=seat.portrait or f"seat-{number}")
        for number, seat in enumerate(table.revision.seats)
    )
    seats = (*others, first)
    return new_table(table.game.new_state(), seats, table.setup.maker_digest, None, chance)


def point_to_rematch(table: Table, next_id: str) -> StoredTable | None:
    revision = table.revision
    if revision.next is not None:
        return None
    return StoredTable(table.setup, revision._replace(number=revision.number + 1, next=next_id), ())


def _check_running(table: Table) -> None:
    if table.state.actor is None:
        raise Refused(Reason.GAME_OVER, "the game is over")


def _with_seat(table: Table, number: int, seat: Seat, code: str | None) -> StoredTable:
    revision = table.revision._replace(number=table.revision.number + 1)
    seats = replaced(revision.seats, number, seat)
    return StoredTable(table.setup, _seated(revision, table.state, seats, code), ())


def _seated(
    revision: TableRevision, state: State, seats: tuple[Seat, ...], code: str | None
) -> TableRevision:
    if any(seat.kind == "open" for seat in seats):
        return revision._replace(seats=seats, code=code, bot_due=False)
    return revision._replace(seats=seats, code=None, bot_due=_bot_acts(state, seats))


def _bot_acts(state: State, seats: tuple[Seat, ...]) -> bool:
    return isinstance(state.actor, int) and seats[state.actor].kind == "bot"
