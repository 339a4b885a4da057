"""The public routes and the socket, as programs are written against them."""

import json
import re

import pytest

import spookbox
from spookbox.games import GAMES
from spookbox.tables.refusals import Reason
from tests.project.manual import ROOT, code_words, section
from tests.support.players import WIN, Table, bearer, refusal
from tests.support.server import eventually, rows


def test_the_games_are_listed_with_their_options_and_levels(server):
    listed = server.http.get("/api/games").json()
    games = {game["name"]: game for game in listed["games"]}
    assert list(games) == list(GAMES)
    assert games["peek-and-push"]["options"]["size"]["values"] == [3, 4, 5]
    assert games["peek-a-boo"]["players"] == [2, 3, 4]
    assert listed["levels"][0] == "random"


def test_a_new_table_has_a_key_for_each_seat_that_is_here(server):
    table = Table.new(server, "peek-a-boo", ["here", "open", "random"])
    assert [key is not None for key in table.keys] == [True, False, False]
    shown = table.show(table.keys[0])
    assert [(seat["kind"], seat["name"], seat["level"]) for seat in shown["seats"]] == [
        ("person", None, None),
        ("open", None, None),
        ("bot", None, "random"),
    ]
    assert shown["options"] == spookbox.load("peek-a-boo").options
    assert (shown["seat"], shown["actor"], shown["version"]) == (0, 0, 21)
    assert shown["legal"] == shown["events"] == []


def test_a_shipped_board_is_asked_for_by_name_and_stored_whole(server):
    games = {game["name"]: game for game in server.http.get("/api/games").json()["games"]}
    names = games["phantom-rallye"]["options"]["board"]["names"]
    assert len(names) > 1
    for name in names:
        table = Table.new(server, board=name)
        [(stored,)] = rows(server.db, "SELECT options FROM tables WHERE id = ?", table.id)
        expected = spookbox.load("phantom-rallye", board=name).options
        assert json.loads(stored) == table.show()["options"] == expected
        assert expected["board"]["cards"]


def test_a_join_starts_the_game_and_reaches_the_sockets(server):
    table = Table.new(server, seats=["here", "open"])
    with table.watch(table.keys[0]) as screen:
        before = screen.next()
        assert refusal(table.post_move(table.keys[0], 1, "roll")) == (409, "not-started")
        joined = table.join(name=" Zoë ", portrait="owl").json()
        after = screen.next()
    assert joined["seat"] == table.show(joined["key"])["seat"] == 1
    assert (after["seats"][1]["name"], after["seats"][1]["portrait"]) == ("Zoë", "owl")
    assert (after["revision"], after["version"]) == (before["revision"] + 1, before["version"])
    assert after["legal"] == ["roll"]
    assert "options" in before
    assert "options" not in after


def test_a_join_with_its_own_key_can_be_repeated(server):
    table = Table.new(server, seats=["open", "open"])
    answers = [table.join(key="k" * 22).json() for _ in range(2)]
    assert answers == [{"seat": 0, "key": "k" * 22}] * 2
    assert server.http.post(f"{table.path}/join").json()["seat"] == 1
    assert table.join(key="k" * 22).json()["seat"] == 0


@pytest.mark.parametrize("key", ["k" * 21, "k" * 129, "k" * 22 + "\n", "é" * 22, 7])
def test_a_join_with_a_poor_key_is_refused(server, key):
    assert refusal(Table.new(server, seats=["here", "open"]).join(key=key)) == (422, "malformed")


def test_a_move_is_answered_with_its_event_and_those_of_chance(server):
    table = Table.new(server)
    moved = table.post_move(table.keys[0], 1, "roll").json()
    assert [(event["actor"], event["kind"]) for event in moved["events"]] == [
        (0, "roll"),
        ("chance", "die"),
    ]
    assert (moved["version"], moved["moves_left"]) == (3, 19_999)


def test_the_checks_of_a_move_run_in_their_order(server):
    table = Table.dealt(server)
    first, second = table.keys
    nowhere = Table(server, {**table.made, "id": "x" * 22})
    assert refusal(nowhere.post_move("wrong", "ten", "dance")) == (422, "malformed")
    assert refusal(nowhere.post_move("wrong", 3, "dance")) == (404, "no-table")
    for key in ("wrong", None, table.maker_key):
        assert refusal(table.post_move(key, 3, "dance")) == (401, "bad-key")
    for version in (-1, 3, 11, 10**30):
        assert refusal(table.post_move(second, version, "dance")) == (409, "wrong-version")
    assert refusal(table.post_move(second, 10, "dance")) == (403, "not-your-turn")
    assert refusal(table.post_move(first, 10, "dance")) == (422, "illegal-move")

    assert table.post_move(first, 10, WIN).json()["winners"] == [0]
    assert table.post_move(first, 10, WIN).json()["winners"] == [0]
    assert refusal(table.post_move(second, 10, WIN)) == (409, "game-over")
    assert refusal(table.post_move(second, 11, "peek a1")) == (409, "game-over")


def test_a_retry_cannot_be_used_to_guess_the_deal(server):
    table = Table.dealt(server)
    right, wrong = (table.post_move(table.keys[0], 0, f"deal {t}") for t in ("moon1", "bat1"))
    assert (right.status_code, right.content) == (wrong.status_code, wrong.content)


def test_a_wrong_key_is_refused_on_every_route_of_a_table(server):
    table = Table.new(server, seats=["here", "open"])
    answers = [
        table.get("wrong"),
        table.get("wrong", "/record"),
        server.http.get(table.path, headers={"Authorization": table.keys[0]}),
        server.http.post(f"{table.path}/join", headers=bearer("wrong")),
        table.ui("GET", "helpers/preview", "wrong"),
        table.ui("GET", "review", "wrong"),
        table.ui("POST", "again", "wrong"),
        table.ui("POST", "seats/0", "wrong", json={"to": "open"}),
    ]
    assert [refusal(each) for each in answers] == [(401, "bad-key")] * len(answers)
    with table.watch("wrong") as screen:
        assert screen.closing() == (4401, "bad-key")


def test_a_password_for_a_proxy_counts_as_no_key(server):
    table = Table.new(server)
    assert server.http.get(table.path, auth=("family", "boo")).json() == table.show()


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_a_table_out_and_every_event_and_view_fits_its_record(server, game):
    table = Table.new(server, game, ["random", "random"], move_limit=100)
    eventually(lambda: table.show()["actor"] is None)
    record = table.get(path="/record").json()

    state = spookbox.replay({**record, "moves": []})
    events, views = [], [state.view(None)]
    for move in record["moves"]:
        state.apply(move)
        events.append(state.event(None))
        views.append(state.view(None))
    for since in (0, 1, len(events) // 2, max(len(events) - 3, 0), len(events)):
        shown = table.show(since=since, views=True)
        assert (shown["events"], shown["views"]) == (events[since:], views[since:])
    assert (shown["winners"], shown["scores"]) == (state.winners, state.scores)


def test_a_socket_sends_each_event_once_with_the_views_around_it(server):
    table = Table.dealt(server)
    with table.watch(table.keys[0], since=9, views=True) as screen:
        screen.next()
        table.move("peek a1")
        table.move("peek b1")
        screen.at(12)
    assert screen.events == table.show(table.keys[0], since=9)["events"]
    for shown in screen.tables:
        assert len(shown["views"]) == len(shown["events"]) + 1
        assert shown["views"][-1] == shown["view"]


@pytest.mark.parametrize("since", [-1, 11])
def test_a_version_outside_the_record_is_refused(server, since):
    table = Table.dealt(server)
    assert refusal(table.get(since=since)) == (422, "bad-since")
    with table.watch(since=since) as screen:
        assert screen.closing() == (4422, "bad-since")


def test_a_socket_is_refused_with_4000_plus_the_status(server):
    table = Table.new(server)
    with Table(server, {**table.made, "id": "gone"}).watch() as screen:
        assert screen.closing() == (4404, "no-table")
    with table.socket() as screen:
        screen.socket.send("[]")
        assert screen.closing() == (4422, "malformed")


def test_a_ping_gets_a_pong(server):
    with Table.new(server).watch() as screen:
        screen.next()
        screen.socket.send("ping")
        assert screen.socket.recv() == "pong"


def test_whatever_goes_wrong_is_a_refusal_with_a_code(server):
    assert refusal(server.http.get("/api/nothing")) == (404, "not-found")
    assert refusal(server.http.get("/api/tables/%00")) == (404, "no-table")
    assert refusal(server.http.delete("/api/games")) == (405, "wrong-method")
    assert refusal(Table.new(server).get(since="soon")) == (422, "malformed")


def test_the_manual_lists_every_refusal_with_its_status():
    manual = (ROOT / "docs/http.md").read_text("utf-8")
    listed = re.findall(r"^\| (\d{3}) \| `(.+?)` \|", manual, re.MULTILINE)
    assert sorted(listed) == sorted((str(reason.status), reason.value) for reason in Reason)


def keys_under(title):
    """The words in the first column of the manual's table under a heading."""
    cells = re.findall(r"^\| (`.*?) \|", section("http.md", title), re.MULTILINE)
    return code_words(" ".join(cells))


def test_every_key_that_is_sent_is_in_the_manual_as_public_or_as_not(server):
    table = Table.new(server).show(views=True)
    games = server.http.get("/api/games").json()["games"]
    assert set(table) == keys_under("The table") | {"code"}
    assert set(table["seats"][0]) == keys_under("A seat") | {"portrait", "helpers", "stand_in"}
    assert set(games[0]) == keys_under("The games") | {"helpers"}
    options = [each for game in games for each in game["options"].values()]
    assert set().union(*options) <= code_words(section("http.md", "The games"))
    not_public = code_words(section("http.md", "What is not public"))
    assert {"code", "portrait", "helpers", "stand_in"} <= not_public


@pytest.mark.parametrize("path", ["/openapi.json", "/docs", "/redoc"])
def test_the_framework_adds_no_route_of_its_own(server, path):
    assert refusal(server.http.get(path)) == (404, "not-found")


def test_a_body_may_come_from_a_file_with_a_byte_order_mark(server):
    body = '{"game": "peek-a-boo",\r\n "seats": ["here", "here"]}\r\n'.encode("utf-8-sig")
    assert server.http.post("/api/tables", content=body).status_code == 201
