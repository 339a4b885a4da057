"""The schema's version, and the numbered steps that lead to it."""

from importlib.resources import files

from spookbox.server.storage.database import Connection, Database, DatabaseError

_MIGRATIONS = [
    script.read_text("utf-8")
    for script in sorted(files(__package__).joinpath("migrations").iterdir(), key=str)
]
VERSION = len(_MIGRATIONS)


def version_of(database: Database, connection: Connection) -> int:
    """0 for a database that Spookbox has not used. One from a newer release is refused."""
    if not connection.has_table("spookbox_schema"):
        return 0
    version: int = connection.execute("SELECT version FROM spookbox_schema").fetchall()[0][0]
    if version > VERSION:
        raise DatabaseError(
            f"the database {database} has schema {version}, which is newer than schema {VERSION} "
            "of this Spookbox: upgrade Spookbox"
        )
    return version


def migrate(database: Database) -> None:
    """Make the database or bring it up to date. It always writes, which shows that it can."""
    with database.opened(create=True) as connection:
        version_of(database, connection)
        connection.prepare_to_migrate()
        with connection.transaction():
            version = version_of(database, connection)
            if not version:
                connection.execute("CREATE TABLE spookbox_schema (version INTEGER NOT NULL)")
            for script in _MIGRATIONS[version:]:
                for statement in script.split(";")[:-1]:
                    connection.execute(statement)
            connection.execute("DELETE FROM spookbox_schema")
            connection.execute("INSERT INTO spookbox_schema VALUES (?)", [VERSION])
