"""Make this schema's fixture: python -m tests.server.databases.make

It is a database that this release served, with all that the release said of its tables.
"""

import json
import shutil
import tempfile
from pathlib import Path

from spookbox.games import GAMES
from spookbox.server.storage.schema import VERSION
from tests.support.players import WIN, Table
from tests.support.server import Server


def tables_of_every_kind(server):
    for game, entry in GAMES.items():
        host = {"kind": "here", "name": "Zoë", "portrait": "cat", "helpers": list(entry.helpers)}
        running = Table.new(server, game, [host, {"kind": "here"}])
        for _ in range(8):
            running.move()
        yield running
    yield Table.new(server, "peek-a-boo", ["here", "open", "random"], expert=True)
    finished = Table.dealt(server)
    finished.move(WIN)
    sequel = finished.ui("POST", "again", finished.maker_key).json()
    yield finished
    yield Table(server, {**finished.made, **sequel, "keys": finished.keys[::-1]})


if __name__ == "__main__":
    fixture = Path(__file__).with_name(f"schema-{VERSION}.sqlite")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        said = [
            {"made": table.made, "shown": table.show(table.keys[0], since=0)}
            for table in tables_of_every_kind(server)
        ]
        server.stop()
        shutil.copyfile(server.db, fixture)
    lines = ",\n".join(map(json.dumps, said))
    fixture.with_suffix(".json").write_text(f"[\n{lines}\n]\n")
