"""What one release has stored, in the hands of another."""

import json
import shutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

import spookbox
from spookbox.server.storage import database_at, schema
from spookbox.server.storage.backup import back_up
from spookbox.server.storage.database import DatabaseError
from spookbox.server.storage.schema import VERSION, migrate
from spookbox.tables.seats import Seat
from tests.support.players import Table, refusal
from tests.support.server import Server, command, message, rows

FIXTURES = Path(__file__).with_name("databases")
SERVE = ["serve", "--port", "0", "--no-browser", "--db"]


def holds(now, then):
    """Whether `now` says all that `then` did. An object may have gained keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def play_on(table):
    """Fill the open seats, and make a few moves against whatever bots there are."""
    while code := table.show()["code"]:
        assert table.server.http.get(f"/api/ui/codes/{code}").json() == {"id": table.id}
        joined = table.join().json()
        table.keys[joined["seat"]] = joined["key"]
    for _ in range(3):
        if table.settle()["actor"] is not None:
            table.move()


@pytest.mark.parametrize("release", range(1, VERSION + 1))
def test_the_database_of_every_release_opens_whole_and_its_games_go_on(tmp_path, db, release):
    old = shutil.copyfile(FIXTURES / f"schema-{release}.sqlite", tmp_path / "old.db")
    said = json.loads((FIXTURES / f"schema-{release}.json").read_text("utf-8"))
    versions = dict(rows(old, "SELECT id, version FROM tables"))
    assert set(versions) == {each["made"]["id"] for each in said}
    if db.startswith("postgresql:"):
        migrate(database_at(str(old)))
        back_up(database_at(str(old)), database_at(db))
    else:
        db = old

    with Server(tmp_path, db=db) as server:
        tables = [Table(server, each["made"]) for each in said]
        for table, each in zip(tables, said, strict=True):
            for key, shown in each["shown"].items():
                assert holds(table.show(key, since=0), shown), each["what"]
        for table, each in zip(tables, said, strict=True):
            if each["record"]:
                assert holds(table.get(path="/record").json(), each["record"]), each["what"]
                sequel = table.ui("POST", "again", table.maker_key).json()["id"]
                assert table.show()["next"] == sequel
            else:
                play_on(table)
                assert table.show()["version"] > versions[table.id], each["what"]
        assert "failed" not in server.output


def test_the_latest_fixture_has_a_value_in_every_column_and_every_field_of_a_seat(tmp_path):
    """Or else a later release could lose one, and no test would fail."""
    db = shutil.copyfile(FIXTURES / f"schema-{VERSION}.sqlite", tmp_path / "latest.db")
    stored = rows(db, "SELECT * FROM tables")
    assert all(map(any, zip(*stored, strict=True)))
    seats = [seat for (text,) in rows(db, "SELECT seats FROM tables") for seat in json.loads(text)]
    filled = {name for seat in seats for name, value in seat.items() if value}
    assert filled == {field.name for field in fields(Seat)}


def test_a_later_release_upgrades_all_of_the_schema_or_none(tmp_path, db, monkeypatch):
    def migrate_with(step):
        with monkeypatch.context() as later:
            later.setattr(schema, "_MIGRATIONS", [*schema._MIGRATIONS, step])
            later.setattr(schema, "VERSION", VERSION + 1)
            migrate(database_at(db))

    today = shutil.copyfile(FIXTURES / f"schema-{VERSION}.sqlite", tmp_path / "today.db")
    back_up(database_at(str(today)), database_at(db))
    tables = sorted(rows(db, "SELECT * FROM tables"))
    step = "ALTER TABLE tables ADD clock INTEGER; UPDATE tables SET clock = 60;"

    with pytest.raises(DatabaseError, match="nowhere"):
        migrate_with(f"{step} DROP TABLE nowhere;")
    assert rows(db, "SELECT version FROM spookbox_schema") == [(VERSION,)]
    assert sorted(rows(db, "SELECT * FROM tables")) == tables

    for _ in range(2):
        migrate_with(step)
    assert rows(db, "SELECT version FROM spookbox_schema") == [(VERSION + 1,)]
    assert sorted(rows(db, "SELECT * FROM tables")) == [(*row, 60) for row in tables]


def test_a_stray_file_among_the_migrations_is_no_step(tmp_path):
    shutil.copytree(Path(spookbox.__file__).parent, tmp_path / "spookbox")
    (tmp_path / "spookbox/server/storage/migrations/.DS_Store").write_bytes(b"\0\xff")
    script = "from spookbox.server.storage import schema; print(schema.VERSION, schema.__file__)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.startswith(f"{VERSION} {tmp_path}")


def test_a_database_of_a_newer_release_is_refused_untouched(tmp_path, db):
    migrate(database_at(db))
    rows(db, "UPDATE spookbox_schema SET version = version + 1")
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "upgrade Spookbox" in message(command(*SERVE, db))
    assert "upgrade Spookbox" in message(command("backup", tmp_path / "copy.db", "--db", db))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
    assert rows(db, "SELECT version FROM spookbox_schema") == [(VERSION + 1,)]


def test_a_running_server_lets_go_of_a_database_that_a_newer_release_upgrades(tmp_path, db):
    with Server(tmp_path, db=db) as server:
        table = Table.dealt(server)
        table.move("peek a1")
        rows(db, "UPDATE spookbox_schema SET version = version + 1")
        before = rows(db, "SELECT * FROM tables")
        answers = [
            table.post_move(table.keys[1], 11, "peek b1"),
            table.get(),
            server.http.post("/api/tables", json={"game": "peek-a-boo", "seats": ["here"] * 2}),
            server.http.get("/healthz"),
        ]
        assert [refusal(each) for each in answers] == [(503, "store-failed")] * len(answers)
        assert rows(db, "SELECT * FROM tables") == before
        assert "upgrade Spookbox" in server.output


def test_a_table_that_the_rules_no_longer_allow_is_refused_and_keeps_its_secrets(tmp_path):
    with Server(tmp_path) as server:
        of_a_lost_game, of_other_rules, sound = (Table.dealt(server) for _ in range(3))
        rows(server.db, "UPDATE tables SET game = 'chess' WHERE id = ?", of_a_lost_game.id)
        rows(server.db, "UPDATE moves SET move = 'deal bat3' WHERE table_id = ?", of_other_rules.id)
        for table in (of_a_lost_game, of_other_rules):
            for answer in (table.get(), table.post_move(table.keys[0], 10, "peek a1")):
                assert refusal(answer) == (503, "store-failed")
                assert "cannot replay" in answer.text
                assert "bat3" not in answer.text + server.output
            with table.watch() as screen:
                assert screen.closing() == (4503, "store-failed")
        assert sound.move()["version"] == 11
