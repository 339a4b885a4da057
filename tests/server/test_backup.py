"""`spookbox backup`, between databases of either kind."""

import shutil
from pathlib import Path

import spookbox
from spookbox.server.storage.schema import VERSION
from tests.support.players import Table
from tests.support.server import Server, command, eventually, message, rows

FIXTURES = Path(__file__).with_name("databases")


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
