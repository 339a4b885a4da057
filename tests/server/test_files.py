"""The routes with which set-up offers the shipped boards and checks an owner's."""

import tomllib

import pytest

from spookbox.core.files import MAX_TOML_KB
from tests.bots.test_board_check import CLASSIC, SHORT_OF_RED, TOO_HARD
from tests.support.players import refusal
from tests.support.server import Server

BOARDS = "/api/ui/files/phantom-rallye/board"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("files")) as running:
        yield running


def test_a_shipped_board_comes_as_a_file_and_starts_a_table_by_its_name(server):
    tables = server.http.get(BOARDS).json()
    assert list(tables) == ["classic", "cobweb"]
    for name, table in tables.items():
        file = server.http.get(f"{BOARDS}/{name}.toml")
        assert file.headers["content-disposition"] == f'attachment; filename="{name}.toml"'
        assert tomllib.loads(file.text) == table
        request = {"game": "phantom-rallye", "options": {"board": name}, "seats": ["here", "here"]}
        made = server.http.post("/api/tables", json=request).json()
        assert server.http.get(f"/api/tables/{made['id']}").json()["options"]["board"] == table


def test_an_upload_is_read_as_the_commands_read_a_file(server):
    saved = CLASSIC.replace('lattice = "square"', 'Lattice\t= "SQUARE"').replace("\n", "\r\n")
    largest = CLASSIC.ljust(MAX_TOML_KB * 1024)
    for content in (saved.encode("utf-16"), largest.encode()):
        assert server.http.post(BOARDS, content=content).json() == tomllib.loads(CLASSIC)
    assert refusal(server.http.post(BOARDS, content=largest + " ")) == (413, "too-large")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHORT_OF_RED, "card 2: it cannot be repaired"),
        (TOO_HARD, "card 1: the board is too hard to check"),
        (CLASSIC.replace("B R G Y B R", "B R G"), "posts, row 4: it has 3 cells"),
        ("a = " + "[" * 20_000, "it is nested too deeply"),
        ("", "it is empty"),
    ],
    ids=["no repair", "too hard", "a short row", "deep nesting", "nothing"],
)
def test_a_fault_in_an_upload_is_named(server, text, cause):
    answer = server.http.post(BOARDS, content=text)
    assert refusal(answer) == (422, "bad-setup")
    assert answer.json()["detail"].startswith(cause)


@pytest.mark.parametrize(
    "path",
    ["chess/board", "phantom-rallye/track", "phantom-rallye/board/..%5Cpuzzles.toml"],
)
def test_only_what_is_shipped_can_be_fetched(server, path):
    assert refusal(server.http.get(f"/api/ui/files/{path}")) == (404, "not-found")


def test_uploads_have_a_rate_of_their_own(tmp_path):
    with Server(tmp_path, limits={"uploads": [0, 0]}) as server:
        assert refusal(server.http.post(BOARDS, content=CLASSIC)) == (429, "too-fast")
        assert server.http.get(BOARDS).is_success
