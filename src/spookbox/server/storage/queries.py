"""The SQL that reads and writes tables. Both kinds of database run the same."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from dataclasses import asdict, astuple
from functools import lru_cache
from typing import NamedTuple

from spookbox.server.storage import schema
from spookbox.server.storage.database import Connection
from spookbox.tables.seats import Seat
from spookbox.tables.store import RevisionInfo, Setup, StoredTable, TableRevision

_SETUP = "id, game, options, bot_seed, maker_digest"
_STANDING = "revision, version, seats, code, next_id, bot_due"
_IDS_IN_A_QUERY = 500


class Write(NamedTuple):
    change: StoredTable
    sequel: StoredTable | None


@contextmanager
def _writing(db: Connection) -> Iterator[None]:
    with db.transaction():
        schema.check_unchanged(db)
        yield


def commit(db: Connection, writes: Sequence[Write]) -> list[bool]:
    """Save in one transaction all the writes that are in time, and say which those were."""
    in_time = [False] * len(writes)
    saved: list[StoredTable] = []
    with _writing(db):
        # Servers that lock rows in the same order cannot deadlock.
        for index in sorted(range(len(writes)), key=lambda index: writes[index].change.setup.id):
            change, sequel = writes[index]
            if _put(db, change):
                in_time[index] = True
                saved.append(change)
                if sequel is not None and _put(db, sequel):
                    saved.append(sequel)
        db.execute_many(
            "INSERT INTO moves (table_id, number, move) VALUES (?, ?, ?)",
            [
                (setup.id, number, str(move))
                for setup, standing, moves in saved
                for number, move in enumerate(moves, start=standing.version - len(moves) + 1)
            ],
        )
        db.nudge([change.setup.id for change in saved])
    return in_time


def _put(db: Connection, change: StoredTable) -> bool:
    revision, version, seats, code, next_id, bot_due = change.standing
    standing = (revision, version, _seats_as_json(seats), code, next_id, int(bot_due))
    if revision == 0:
        cursor = db.execute(
            f"INSERT INTO tables ({_SETUP}, {_STANDING}, changed_at) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {now}) ON CONFLICT DO NOTHING",
            (*astuple(change.setup), *standing),
        )
    else:
        cursor = db.execute(
            f"UPDATE tables SET ({_STANDING}, changed_at) = (?, ?, ?, ?, ?, ?, {{now}}) "
            "WHERE id = ? AND revision = ?",
            (*standing, change.setup.id, revision - 1),
        )
    return cursor.rowcount == 1


def load(db: Connection, table_id: str, since: int) -> StoredTable | None:
    schema.check_unchanged(db)
    rows = db.execute(f"SELECT {_SETUP}, {_STANDING} FROM tables WHERE id = ?", [table_id])
    for *setup, revision, version, seats, code, next_id, bot_due in rows.fetchall():
        standing = TableRevision(
            revision, version, _seats_from(seats), code, next_id, bool(bot_due)
        )
        # Moves are only ever added, so those up to `version` fit the row without a transaction.
        moves = db.execute(
            "SELECT move FROM moves WHERE table_id = ? AND number > ? AND number <= ? "
            "ORDER BY number",
            [table_id, since, version],
        )
        return StoredTable(Setup(*setup), standing, [move for (move,) in moves.fetchall()])
    return None


def glance(db: Connection, table_ids: Sequence[str], server: str) -> dict[str, RevisionInfo]:
    revisions = {}
    leased = defaultdict(set)
    for start in range(0, len(table_ids), _IDS_IN_A_QUERY):
        some = table_ids[start : start + _IDS_IN_A_QUERY]
        rows = db.execute(
            "SELECT id, revision, seat FROM tables LEFT JOIN leases "
            "ON table_id = id AND server <> ? AND ends_at > {now} "
            f"WHERE id IN ({', '.join('?' * len(some))})",
            [server, *some],
        )
        for table_id, revision, seat in rows.fetchall():
            revisions[table_id] = revision
            if seat is not None:
                leased[table_id].add(seat)
    return {
        each: RevisionInfo(revision, frozenset(leased[each]))
        for each, revision in revisions.items()
    }


def find_code(db: Connection, code: str) -> str | None:
    rows = db.execute("SELECT id FROM tables WHERE code = ?", [code]).fetchall()
    # Should two tables ever draw one code at the same instant, it leads to neither.
    return rows[0][0] if len(rows) == 1 else None


def bots_due(db: Connection, seconds: float) -> list[str]:
    rows = db.execute(
        "SELECT id FROM tables WHERE bot_due = 1 AND changed_at <= {now} - ?", [seconds]
    )
    return [table_id for (table_id,) in rows.fetchall()]


def lease(
    db: Connection,
    server: str,
    held: Set[tuple[str, int]],
    wanted: Set[tuple[str, int]],
    seconds: float,
) -> None:
    """Turn the leases of `server`, which should be `held`, into `wanted`."""
    with _writing(db):
        renewed = db.execute(
            "UPDATE leases SET ends_at = {now} + ? WHERE server = ?", [seconds, server]
        )
        if renewed.rowcount != len(held):  # They ran out while the database was away.
            db.execute("DELETE FROM leases WHERE server = ?", [server])
            held = frozenset()
        db.execute_many(
            "DELETE FROM leases WHERE table_id = ? AND seat = ? AND server = ?",
            [(*seat, server) for seat in held - wanted],
        )
        db.execute_many(
            "INSERT INTO leases VALUES (?, ?, ?, {now} + ?) ON CONFLICT DO NOTHING",
            [(*seat, server, seconds) for seat in wanted - held],
        )
        db.execute("DELETE FROM leases WHERE ends_at < {now} - 3600")
        db.nudge({table_id for table_id, _ in held ^ wanted})


def delete_older(db: Connection, seconds: float, at_most: int) -> int:
    with _writing(db):
        old = "changed_at < {now} - ?"
        # Asked twice, so that a table that moves just now is spared.
        deleted = db.execute(
            f"DELETE FROM tables WHERE {old} AND id IN (SELECT id FROM tables WHERE {old} LIMIT ?)",
            [seconds, seconds, at_most],
        )
        return deleted.rowcount


@lru_cache(maxsize=4096)
def _seats_as_json(seats: tuple[Seat, ...]) -> str:
    return json.dumps([asdict(seat) for seat in seats], separators=(",", ":"))


def _seats_from(text: str) -> tuple[Seat, ...]:
    return tuple(Seat(**{**seat, "helpers": tuple(seat["helpers"])}) for seat in json.loads(text))
