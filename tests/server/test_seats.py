"""Who is at a table: presence, short codes, and seats that change hands."""

import pytest

from tests.support.players import WIN, Table, refusal
from tests.support.server import eventually


def connected(table):
    return [seat["connected"] for seat in table["seats"]]


def test_everyone_sees_who_is_connected_without_a_new_revision(server):
    table = Table.new(server)
    with table.watch() as spectator:
        assert connected(spectator.next()) == [False, False]
        with table.watch(table.keys[1]) as tab:
            assert connected(tab.next()) == connected(spectator.next()) == [False, True]
            with table.watch(table.keys[1]) as second_tab:
                second_tab.next()
            assert connected(table.show()) == [False, True]
        assert connected(spectator.next()) == [False, False]
    assert {shown["revision"] for shown in spectator.tables} == {0}


def test_a_short_code_works_however_it_is_typed_but_only_while_a_seat_is_open(server):
    table = Table.new(server, seats=["open", "open"])
    code = table.show()["code"]
    table.join()
    for typed in (code, code.lower(), f" {code[:3]}-{code[3:]}"):
        assert server.http.get(f"/api/ui/codes/{typed}").json() == {"id": table.id}
    table.join()
    assert table.show()["code"] is None
    for typed in (code, "%00", "X" * 999):
        assert refusal(server.http.get(f"/api/ui/codes/{typed}")) == (404, "no-code")


@pytest.mark.parametrize(
    "name", ["<img src=x>", "'); DROP TABLE moves;--", "{now} %s ?", "👩‍🚀 李", "x" * 24]
)
def test_a_name_is_stored_and_shown_as_the_text_it_is(server, name):
    table = Table.new(server, seats=["here", "open"])
    table.join(name=name).raise_for_status()
    assert table.show()["seats"][1]["name"] == name
    assert table.get().headers["content-type"] == "application/json"


@pytest.mark.parametrize(("typed", "name"), [("\xa0\u3000", None), ("\u3000李 ", "李"), ("", None)])
def test_a_name_loses_the_spaces_around_it_of_any_script(server, typed, name):
    table = Table.new(server, seats=["here", "open"])
    table.join(name=typed).raise_for_status()
    assert table.show()["seats"][1]["name"] == name


@pytest.mark.parametrize("name", ["x" * 25, "a\0b", "a\nb", "\x1b[2J", "\u202eoob", "a\u2028b"])
def test_a_name_that_is_too_long_or_holds_a_control_character_is_refused(server, name):
    table = Table.new(server, seats=["here", "open"])
    assert refusal(table.join(name=name)) == (422, "bad-name")
    body = {"game": "peek-a-boo", "seats": [{"kind": "here", "name": name}, {"kind": "here"}]}
    assert refusal(server.http.post("/api/ui/tables", json=body)) == (422, "bad-name")


def test_only_the_maker_manages_seats_and_never_one_that_is_connected(server):
    table = Table.dealt(server)
    assert refusal(table.ui("POST", "seats/1", json={"to": "open"})) == (401, "bad-key")
    by_a_seat = table.ui("POST", "seats/1", table.keys[0], json={"to": "open"})
    assert refusal(by_a_seat) == (403, "not-maker")
    assert refusal(table.hand_over(2, "open")) == (404, "not-found")
    assert refusal(table.hand_over(1, "wizard")) == (422, "bad-setup")
    assert refusal(table.join(key=table.maker_key)) == (422, "malformed")
    with table.watch(table.keys[1]) as screen:
        screen.next()
        for to in ("open", "random"):
            assert refusal(table.hand_over(1, to)) == (409, "seat-connected")
    table.move(WIN)
    assert refusal(table.hand_over(0, "open")) == (409, "game-over")


def test_a_reopened_seat_voids_its_key_and_keeps_its_secrets_from_the_next_holder(server):
    table = Table.dealt(server)
    table.move("peek a1")
    old_key = table.keys[0]
    reopened = table.hand_over(0, "open").json()
    assert reopened["seats"][0]["kind"] == "open"
    assert server.http.get(f"/api/ui/codes/{reopened['code']}").json() == {"id": table.id}
    assert refusal(table.get(old_key)) == (401, "bad-key")
    assert refusal(table.hand_over(0, "person")) == (409, "no-person")
    assert refusal(table.post_move(table.keys[1], 11, "peek a1")) == (409, "not-started")

    table.keys[0] = table.join().json()["key"]
    table.move("peek b1")
    table.move("peek c1")
    secrets = [event.get("secret") for event in table.show(table.keys[0], since=10)["events"]]
    assert secrets == [None, None, {"tile": "moon3"}]


def test_a_bot_stands_in_for_a_person_until_the_seat_is_given_back(server):
    table = Table.dealt(server)
    key = table.keys[0]
    seat = table.hand_over(0, "random").json()["seats"][0]
    assert (seat["kind"], seat["level"], seat["stand_in"]) == ("bot", "random", True)
    with table.watch(key, since=10) as screen:
        assert screen.at(11)["seat"] == 0
        assert connected(table.show()) == [True, False]
        table.hand_over(0, "person").raise_for_status()
        table.move()
        assert screen.at(12)["seats"][0]["kind"] == "person"
    assert table.move()["version"] == 13


def test_bots_wait_for_an_open_seat_and_one_can_fill_it(server):
    table = Table.new(server, seats=["random", "open"], move_limit=20)
    assert table.show()["version"] == 1
    assert table.hand_over(1, "random").json()["code"] is None
    eventually(lambda: table.show()["actor"] is None)


def test_again_lets_another_seat_start_even_if_it_is_a_bot(server):
    table = Table.new(server, seats=["here", "random"], move_limit=1)
    table.move()
    sequel = Table(server, {**table.made, **table.ui("POST", "again", table.keys[0]).json()})
    eventually(lambda: sequel.show()["actor"] is None)
    assert [seat["kind"] for seat in sequel.show()["seats"]] == ["bot", "person"]
