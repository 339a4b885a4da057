"""Databases of other releases, databases that cannot be used, and backups."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import spookbox
from spookbox.server.storage import database_at
from spookbox.server.storage.database import DatabaseError
from spookbox.server.storage.schema import VERSION, migrate
from tests.support.players import Table
from tests.support.postgres import NOBODY, PASSWORD, unprivileged_folder
from tests.support.server import PATIENCE, Server, command, eventually, message, reserve_port, rows

FIXTURES = Path(__file__).with_name("databases")
SERVE = ["serve", "--port", "0", "--no-browser", "--db"]


def holds(now, then):
    """Whether `now` says all that `then` did. An object may have gained keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("schema", range(1, VERSION + 1))
def test_the_database_of_every_release_opens_and_its_games_go_on(tmp_path, schema):
    db = shutil.copyfile(FIXTURES / f"schema-{schema}.sqlite", tmp_path / "old.db")
    with Server(tmp_path, db=db) as server:
        for said in json.loads((FIXTURES / f"schema-{schema}.json").read_text()):
            table = Table(server, said["made"])
            shown = table.show(table.keys[0], since=0)
            assert holds(shown, said["shown"])
            if shown["actor"] is not None and shown["code"] is None:
                assert table.move()["version"] > shown["version"]


def test_a_database_of_a_newer_release_is_refused_untouched(tmp_path, db):
    migrate(database_at(db))
    rows(db, "UPDATE spookbox_schema SET version = version + 1")
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "upgrade Spookbox" in message(command(*SERVE, db))
    assert "upgrade Spookbox" in message(command("backup", tmp_path / "copy.db", "--db", db))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
    assert rows(db, "SELECT version FROM spookbox_schema") == [(VERSION + 1,)]


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Grandma, " * 20)
    assert f"{letter}: file is not a database" in message(command(*SERVE, letter))
    assert letter.read_text() == "Dear Grandma, " * 20


@pytest.mark.parametrize("exists", [False, True])
def test_a_database_that_cannot_be_written_gets_a_plain_message(exists):
    folder = unprivileged_folder()
    db = folder / "games.db"
    if exists:
        migrate(database_at(str(db)))
    (db if exists else folder).chmod(0o555)
    # Root may write anything, and nobody else may read root's Python: so import, then step down.
    step_down = f"os.setuid({NOBODY})" if os.geteuid() == 0 else "pass"
    script = f"import os, spookbox.cli, spookbox.server.running; {step_down}; spookbox.cli.main()"
    argv = [sys.executable, "-c", script, *SERVE, db]
    result = subprocess.run(argv, capture_output=True, text=True, timeout=PATIENCE)
    folder.chmod(0o700)
    shutil.rmtree(folder)
    cause = "attempt to write a readonly database" if exists else "Permission denied"
    assert message(result) == f"cannot use the database {db}: {cause}"


def test_a_postgres_that_is_not_there_is_named_without_its_password():
    with reserve_port() as unused:
        place = f"127.0.0.1:{unused.getsockname()[1]}/games"
        said = message(command(*SERVE, f"postgresql://me:{PASSWORD}@{place}"))
    assert said.startswith(f"cannot use the database postgresql://{place}: ")
    assert PASSWORD not in said


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hush@[",
        "postgresql://me:hush/hush@127.0.0.1/games",
        "postgresql://me:a@hush@127.0.0.1/games",
        "mysql://me:hush@127.0.0.1/games",
    ],
)
def test_a_malformed_url_is_refused_without_being_quoted(url):
    with pytest.raises(DatabaseError, match="URL") as refused:
        database_at(url)
    assert "hush" not in str(refused.value)


def test_the_database_of_another_program_is_refused_untouched(tmp_path):
    db = tmp_path / "photos.db"
    db.touch()
    rows(db, "CREATE TABLE photos (name TEXT)")
    before = db.read_bytes()
    with pytest.raises(DatabaseError, match="belongs to another program"):
        migrate(database_at(str(db)))
    assert db.read_bytes() == before


def test_a_backup_while_serving_moves_the_games_to_postgres_and_back(tmp_path, postgres):
    there, back = postgres.new_database(), tmp_path / "new folder" / "back.db"
    with Server(tmp_path) as server:
        quiet = Table.dealt(server)
        quiet.move("peek a1")
        seen = quiet.show(quiet.keys[0], since=0)
        bots = ["random", "random"]
        busy = [Table.new(server, "peek-and-push", bots, move_limit=100_000) for _ in range(3)]
        assert command("backup", there, "--db", server.db).stdout.startswith("Copied 4 tables")
        copied = dict(rows(there, "SELECT id, version FROM tables"))
        eventually(lambda: all(table.show()["version"] > copied[table.id] for table in busy))
    assert dict(rows(there, "SELECT table_id, count(*) FROM moves GROUP BY table_id")) == copied

    with Server(tmp_path, db=there):
        assert command("backup", back, "--db", there).returncode == 0
    for table in busy:
        moves = rows(back, "SELECT move FROM moves WHERE table_id = ? ORDER BY number", table.id)
        assert rows(back, "SELECT version FROM tables WHERE id = ?", table.id) == [(len(moves),)]
        record = {"format": 1, "game": "peek-and-push", "options": {"move_limit": 100_000}}
        assert spookbox.replay({**record, "moves": [move for (move,) in moves]}).winners is None
    with Server(tmp_path, db=back) as server:
        assert quiet.on(server).show(quiet.keys[0], since=0) == seen


def test_a_backup_overwrites_nothing_and_invents_nothing(tmp_path):
    source, target = (
        shutil.copyfile(FIXTURES / f"schema-{VERSION}.sqlite", tmp_path / name) for name in "ab"
    )
    before = target.read_bytes()
    for onto in (target, source):
        assert "already holds tables" in message(command("backup", onto, "--db", source))
    assert target.read_bytes() == source.read_bytes() == before
    missing = tmp_path / "missing.db"
    assert f"{missing}: No such file" in message(command("backup", tmp_path / "c", "--db", missing))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "b"]
