import pytest

KINDS = ["sqlite", "postgres"]


@pytest.fixture(params=KINDS)
def db(request, tmp_path):
    """The place of an empty database of each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "games.db")


@pytest.fixture(params=KINDS)
def server(request):
    """The shared server on each kind of database."""
    return request.getfixturevalue(f"{request.param}_server")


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
