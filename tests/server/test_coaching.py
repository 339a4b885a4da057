"""Lessons, helpers and reviews, for whichever games have them."""

from itertools import pairwise

import pytest

import spookbox
from spookbox.coach.lesson import Try
from spookbox.games import GAMES, review
from tests.support.players import WIN, Table, refusal
from tests.support.server import Server, rows

LESSONS = [name for name, entry in GAMES.items() if entry.lesson]
HELPERS = [(name, helper) for name, entry in GAMES.items() for helper in entry.helpers]


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_offers_one_move_a_step_and_ends_in_a_win_with_nothing_stored(server, game):
    tables_before = rows(server.db, "SELECT count(*) FROM tables")
    tries = [line for line in GAMES[game].lesson.script if isinstance(line, Try)]
    answers = [server.http.get(f"/api/ui/lessons/{game}?step={n}") for n in range(len(tries) + 2)]
    assert refusal(answers.pop()) == (422, "malformed")
    steps = [each.json() for each in answers]
    tables = [step["table"] for step in steps]

    assert [step["tip"] for step in steps] == [*(each.tip for each in tries), None]
    assert [table["legal"] for table in tables] == [*([each.move] for each in tries), []]
    assert (tables[0]["events"], tables[0]["views"]) == ([], [tables[0]["view"]])
    for before, after in pairwise(tables):
        assert len(after["events"]) == after["version"] - before["version"]
        assert (after["views"][0], after["views"][-1]) == (before["view"], after["view"])
    assert tables[-1]["winners"] == [0]
    assert rows(server.db, "SELECT count(*) FROM tables") == tables_before


def test_an_unknown_lesson_or_helper_is_refused(server):
    assert refusal(server.http.get("/api/ui/lessons/chess")) == (404, "not-found")
    body = {"game": "peek-a-boo", "seats": [{"kind": "here", "helpers": ["x-ray"]}] * 2}
    assert refusal(server.http.post("/api/ui/tables", json=body)) == (422, "bad-setup")


@pytest.mark.parametrize(("game", "helper"), HELPERS)
def test_a_helper_works_from_the_events_of_the_seat_that_has_it(server, game, helper):
    table = Table.new(server, game, [{"kind": "here", "helpers": [helper]}, {"kind": "here"}])
    for _ in range(12):
        table.move()
    assert [seat["helpers"] for seat in table.show()["seats"]] == [[helper], []]
    assert refusal(table.ui("GET", f"helpers/{helper}", table.keys[1])) == (403, "no-helper")
    assert refusal(table.ui("GET", f"helpers/{helper}", table.maker_key)) == (401, "bad-key")

    events = table.show(table.keys[0], since=0)["events"]
    expected = GAMES[game].helpers[helper](spookbox.load(game), 0, events)
    assert table.ui("GET", f"helpers/{helper}", table.keys[0]).json() == expected


def test_the_notebook_of_a_reopened_seat_holds_nothing_of_its_last_holder(server):
    table = Table.dealt(server, [{"kind": "here", "helpers": ["notebook"]}, "here"])
    table.move("peek a1")
    assert "moon1" in table.ui("GET", "helpers/notebook", table.keys[0]).text
    table.hand_over(0, "open")
    notebook = table.ui("GET", "helpers/notebook", table.join().json()["key"])
    assert "moon1" not in notebook.raise_for_status().text


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_gets_the_librarys_review_if_it_has_one(server, game):
    finished = spookbox.play(spookbox.load(game, move_limit=6), ["random", "random"])
    answer = Table(server, server.table_from(finished.record(), ["here"] * 2)).ui("GET", "review")
    if GAMES[game].commentator:
        assert answer.json() == review(finished)
    else:
        assert refusal(answer) == (404, "not-found")


def test_a_review_waits_for_the_end_and_has_its_own_rate(tmp_path):
    with Server(tmp_path, limits={"reviews": [1, 0]}) as server:
        table = Table.dealt(server)
        assert refusal(table.ui("GET", "review")) == (409, "not-over")
        table.move(WIN)
        assert table.ui("GET", "review").status_code == 200
        assert refusal(table.ui("GET", "review")) == (429, "too-fast")
