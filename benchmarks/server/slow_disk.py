"""The `spookbox` command on a cheap disk: every commit takes 5 ms longer."""

import time
from collections.abc import Sequence

from spookbox.cli import main
from spookbox.server.storage.database import Cursor
from spookbox.server.storage.sqlite import SqliteConnection

quick = SqliteConnection.execute


def slow(self: SqliteConnection, sql: str, parameters: Sequence[object] = ()) -> Cursor:
    if sql == "COMMIT":
        time.sleep(0.005)
    return quick(self, sql, parameters)


if __name__ == "__main__":  # Every worker process reads this file too.
    SqliteConnection.execute = slow
    main()
