"""Databases that cannot be used."""

import os
import shutil
import subprocess
import sys

import pytest

from spookbox.server.storage import database_at
from spookbox.server.storage.database import DatabaseError
from spookbox.server.storage.schema import migrate
from tests.support.postgres import NOBODY, PASSWORD, unprivileged_folder
from tests.support.server import PATIENCE, command, message, reserve_port, rows

SERVE = ["serve", "--port", "0", "--no-browser", "--db"]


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


def test_postgres_without_its_extra_says_how_to_get_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "spookbox.server.storage.postgres", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(DatabaseError, match=r"psycopg is not installed.*\[postgres\]"):
        database_at("postgresql://127.0.0.1/games")
