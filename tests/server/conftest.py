import pytest

from tests.support.postgres import Postgres
from tests.support.server import Server

KINDS = ["sqlite", "postgres"]


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


def new_database(request, folder):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(folder / "games.db")


@pytest.fixture(params=KINDS)
def db(request, tmp_path):
    """The place of an empty database of each kind."""
    return new_database(request, tmp_path)


@pytest.fixture(scope="session", params=KINDS)
def server(request, tmp_path_factory):
    """One server on each kind of database, for the tests that leave it as they found it."""
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, "--no-rate-limit", db=new_database(request, folder)) as running:
        yield running
        assert "Traceback" not in running.output
        assert "A bot failed" not in running.output


@pytest.fixture(scope="session")
def bundle(tmp_path_factory):
    """A small client in the shape of the built one."""
    folder = tmp_path_factory.mktemp("bundle")
    (folder / "assets").mkdir()
    (folder / "assets/main-1a2b.js").write_text("console.log('boo');\n" * 100)
    (folder / "index.html").write_text(
        '<!doctype html><base href="./" /><script src="./assets/main-1a2b.js"></script>'
    )
    return folder
