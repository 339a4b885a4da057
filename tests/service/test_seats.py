"""Who is at a table: joins, presence, short codes, and seats that change hands."""

import pytest

from tests.service.calls import HostedTable, refused
from tests.support.players import WIN


def connected(table):
    return [seat["connected"] for seat in table["seats"]]


def test_a_join_starts_the_game_and_reaches_the_watchers(host):
    table = HostedTable.new(host, seats=["here", "open"])
    with table.watch(table.keys[0]) as feed:
        before = feed.next()
        with refused("not-started"):
            table.call("move", table.keys[0], version=1, move="roll")
        joined = table.join(name=" Zoë ", portrait="owl")
        after = feed.next()
    assert joined["seat"] == table.show(joined["key"])["seat"] == 1
    assert (after["seats"][1]["name"], after["seats"][1]["portrait"]) == ("Zoë", "owl")
    assert (after["revision"], after["version"]) == (before["revision"] + 1, before["version"])
    assert after["legal"] == ["roll"]
    assert "options" in before
    assert "options" not in after


def test_a_join_with_its_own_key_can_be_repeated(host):
    table = HostedTable.new(host, seats=["open", "open"])
    answers = [table.join(own_key="k" * 22) for _ in range(2)]
    assert answers == [{"seat": 0, "key": "k" * 22}] * 2
    assert table.join()["seat"] == 1
    assert table.join(own_key="k" * 22)["seat"] == 0
    with refused("table-full"):
        table.join()


def test_a_join_with_a_poor_key_is_refused(host):
    table = HostedTable.new(host, seats=["here", "open"])
    for key in ("k" * 21, "k" * 129, "k" * 22 + "\n", "é" * 22, table.maker_key):
        with refused("malformed"):
            table.join(own_key=key)


def test_everyone_sees_who_is_connected_without_a_new_revision(host):
    table = HostedTable.new(host)
    with table.watch() as spectator:
        assert connected(spectator.next()) == [False, False]
        with table.watch(table.keys[1]) as tab:
            assert connected(tab.next()) == connected(spectator.next()) == [False, True]
            with table.watch(table.keys[1]) as second_tab:
                second_tab.next()
            assert connected(table.show()) == [False, True]
        assert connected(spectator.next()) == [False, False]
    assert {shown["revision"] for shown in spectator.tables} == {0}


def test_a_short_code_works_however_it_is_typed_but_only_while_a_seat_is_open(host):
    table = HostedTable.new(host, seats=["open", "open"])
    code = table.show()["code"]
    table.join()
    for typed in (code, code.lower(), f" {code[:3]}-{code[3:]}"):
        assert host.call("find_code", code=typed) == {"id": table.id}
    table.join()
    assert table.show()["code"] is None
    for typed in (code, "\0", "X" * 999):
        with refused("no-code"):
            host.call("find_code", code=typed)


@pytest.mark.parametrize(
    "name", ["<img src=x>", "'); DROP TABLE moves;--", "{now} %s ?", "👩‍🚀 李", "x" * 24]
)
def test_a_name_is_stored_and_shown_as_the_text_it_is(host, name):
    table = HostedTable.new(host, seats=["here", "open"])
    table.join(name=name)
    assert table.show()["seats"][1]["name"] == name


@pytest.mark.parametrize(("typed", "name"), [("\xa0\u3000", None), ("\u3000李 ", "李"), ("", None)])
def test_a_name_loses_the_spaces_around_it_of_any_script(host, typed, name):
    table = HostedTable.new(host, seats=["here", "open"])
    table.join(name=typed)
    assert table.show()["seats"][1]["name"] == name


@pytest.mark.parametrize("name", ["x" * 25, "a\0b", "a\nb", "\x1b[2J", "\u202eoob", "a\u2028b"])
def test_a_name_that_is_too_long_or_holds_a_control_character_is_refused(host, name):
    table = HostedTable.new(host, seats=["here", "open"])
    with refused("bad-name"):
        table.join(name=name)
    with refused("bad-name"):
        HostedTable.new(host, "peek-a-boo", [{"kind": "here", "name": name}, "here"])


def test_only_the_maker_manages_seats_and_never_one_that_is_connected(host):
    table = HostedTable.from_record(host)
    for code, key, seat, to in [
        ("bad-key", None, 1, "open"),
        ("not-maker", table.keys[0], 1, "open"),
        ("not-found", table.maker_key, 2, "open"),
        ("bad-setup", table.maker_key, 1, "wizard"),
    ]:
        with refused(code):
            table.call("hand_over", key, seat=seat, to=to)
    with table.watch(table.keys[1]) as feed:
        feed.next()
        for to in ("open", "random"):
            with refused("seat-connected"):
                table.hand_over(1, to)
    table.move(WIN)
    with refused("game-over"):
        table.hand_over(0, "open")


def test_a_reopened_seat_voids_its_key_and_keeps_its_secrets_from_the_next_holder(host):
    table = HostedTable.from_record(host)
    table.move("peek a1")
    reopened = table.hand_over(0, "open")
    assert reopened["seats"][0]["kind"] == "open"
    assert host.call("find_code", code=reopened["code"]) == {"id": table.id}
    with refused("bad-key"):
        table.show(table.keys[0])
    with refused("no-person"):
        table.hand_over(0, "person")
    with refused("not-started"):
        table.call("move", table.keys[1], version=11, move="peek a1")

    table.keys[0] = table.join()["key"]
    table.move("peek b1")
    table.move("peek c1")
    secrets = [event.get("secret") for event in table.show(table.keys[0], since=10)["events"]]
    assert secrets == [None, None, {"tile": "moon3"}]


def test_a_bot_stands_in_for_a_person_until_the_seat_is_given_back(host):
    table = HostedTable.from_record(host)
    seat = table.hand_over(0, "random")["seats"][0]
    assert (seat["kind"], seat["level"], seat["stand_in"]) == ("bot", "random", True)
    with table.watch(table.keys[0], since=10) as feed:
        assert feed.at(11)["seat"] == 0
        assert connected(table.show()) == [True, False]
        table.hand_over(0, "person")
        table.move()
        assert feed.at(12)["seats"][0]["kind"] == "person"
    assert table.move()["version"] == 13


def test_bots_wait_for_an_open_seat_and_one_can_fill_it(host):
    table = HostedTable.new(host, seats=["random", "open"], move_limit=20)
    assert table.show()["version"] == 1
    assert table.hand_over(1, "random")["code"] is None
    assert table.settle()["actor"] is None


def test_again_lets_another_seat_start_even_if_it_is_a_bot(host):
    table = HostedTable.new(host, seats=["here", "random"], move_limit=1)
    with refused("not-over"):
        table.again()
    table.move()
    sequel = table.again()
    shown = sequel.settle()
    assert shown["actor"] is None
    assert [seat["kind"] for seat in shown["seats"]] == ["bot", "person"]
    assert table.again().id == table.show()["next"] == sequel.id


def test_a_seat_that_polls_is_shown_its_table_and_counts_as_connected(host):
    table = HostedTable.new(host)
    polled = host.call("poll", table_id=table.id, key=table.keys[1], since=0)
    assert polled == table.call("table", table.keys[1], since=0)
    assert connected(polled) == [False, True]
