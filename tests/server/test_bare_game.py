"""A game with only a `random` bot: no lesson, no helper and no review."""

import pytest

from tests.support.players import Table, refusal
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("bare"), bare_game=True) as running:
        yield running
        assert "Traceback" not in running.output


def test_it_is_listed_with_what_it_has(server):
    listed = server.http.get("/api/games").json()
    bare = listed["games"][-1]
    assert (bare["name"], bare["levels"], bare["helpers"]) == ("bare", ["random"], [])
    assert "expert" in listed["levels"]


def test_it_is_played_to_the_end_and_again(server):
    table = Table.new(server, "bare", ["here", "random"], move_limit=10)
    while table.settle()["actor"] is not None:
        table.move()
    assert table.get(path="/record").json()["game"] == "bare"
    sequel = Table(server, {**table.made, **table.ui("POST", "again", table.keys[0]).json()})
    assert sequel.settle()["moves_left"] < 10


def test_what_it_lacks_is_refused(server):
    for seat in ({"kind": "expert"}, {"kind": "here", "helpers": ["hint"]}):
        answer = server.http.post("/api/ui/tables", json={"game": "bare", "seats": [seat] * 2})
        assert refusal(answer) == (422, "bad-setup")
    assert refusal(server.http.get("/api/ui/lessons/bare")) == (404, "not-found")

    table = Table.new(server, "bare", move_limit=1)
    assert refusal(table.hand_over(0, "easy")) == (422, "bad-setup")
    assert refusal(table.ui("GET", "helpers/hint", table.keys[0])) == (403, "no-helper")
    table.move()
    assert refusal(table.ui("GET", "review")) == (404, "not-found")
