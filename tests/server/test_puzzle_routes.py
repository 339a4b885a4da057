import pytest

from tests.support.players import refusal
from tests.support.puzzles import ALL, free_posts, solution

FIRST = ALL[0]


def crank(server, gears, puzzle_id=FIRST.id):
    return server.http.post(f"/api/ui/puzzles/{puzzle_id}/crank", json={"gears": gears})


def test_the_list_has_every_puzzle_and_no_answer(server):
    chapters = server.http.get("/api/ui/puzzles").json()["chapters"]
    sheets = [sheet for chapter in chapters for sheet in chapter["puzzles"]]
    assert [sheet["id"] for sheet in sheets] == [puzzle.id for puzzle in ALL]
    assert {key for sheet in sheets for key in sheet} == {
        *("id", "lattice", "posts", "card", "box", "fewest")
    }


def test_the_crank_tells_what_turns_and_what_that_earns(server):
    card, gears = FIRST.info()["card"], solution(FIRST)
    still = {"waves": [[card["crank"]]], "jammed": False, "ghosts": [], "stars": 0}
    assert crank(server, []).json() == still
    repair = crank(server, gears).json()
    assert (repair["ghosts"], repair["stars"]) == (card["ghosts"], 2)


@pytest.mark.parametrize(
    ("gears", "code", "cause"),
    [
        (["j9"], "illegal-move", "there is no post 'j9'"),
        (["x" * 5000], "illegal-move", "there is no post"),
        ([FIRST.info()["card"]["crank"]], "illegal-move", "there is a wheel on"),
        (free_posts(FIRST)[:1] * 2, "illegal-move", "there is a wheel on"),
        (free_posts(FIRST, "red"), "illegal-move", "no red gear is left"),
        ([3], "malformed", "gears.0"),
        ("a1", "malformed", "gears"),
    ],
)
def test_gears_that_cannot_be_there_are_refused_with_the_cause(server, gears, code, cause):
    response = crank(server, gears)
    assert refusal(response) == (422, code)
    assert cause in response.json()["detail"]
    assert len(response.text) < 200


def test_an_unknown_puzzle_is_not_found(server):
    assert refusal(crank(server, [], "nothing")) == (404, "not-found")
