"""Two real servers on one real PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.support.players import WIN, Table, refusal
from tests.support.postgres import PASSWORD
from tests.support.server import Server, eventually, rows

NEVER = 3600
LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = '{}'"


@contextmanager
def two_servers(folder, postgres, **timing):
    db = postgres.new_database()
    with (
        Server(folder, db=db, seed=1, timing=timing) as one,
        Server(folder, db=db, seed=2, timing=timing) as two,
    ):
        yield one, two
        assert "Traceback" not in one.output + two.output
        assert PASSWORD not in one.output + two.output


@pytest.fixture(scope="module")
def nudged(tmp_path_factory, postgres):
    """Servers that make no rounds, so that what they learn unasked, they learn by a nudge."""
    folder = tmp_path_factory.mktemp("nudged")
    with two_servers(folder, postgres, round=NEVER, lease=NEVER) as servers:
        listeners = LISTENERS.format(servers[0].db.rpartition("/")[2])
        eventually(lambda: len(postgres.execute(f"SELECT pid {listeners}")) == 2)
        yield servers


def test_players_on_different_servers_see_each_other_at_once(nudged):
    here = Table.dealt(nudged[0])
    there = here.on(nudged[1])
    with here.watch(here.keys[0], since=10) as first:
        with there.watch(here.keys[1], since=10) as second:
            for screen in (first, second):
                screen.until(lambda table: all(seat["connected"] for seat in table["seats"]))
            assert refusal(here.hand_over(1, "open")) == (409, "seat-connected")
            here.move("peek a1")
            second.at(11)
            there.move("peek b1")
            first.at(12)
        first.until(lambda table: not table["seats"][1]["connected"])
    assert [event.get("secret") for event in first.events] == [{"tile": "moon1"}, None]


def test_the_database_decides_between_racing_moves_joins_and_agains(nudged):
    with ThreadPoolExecutor(8) as pool:
        for _ in range(5):
            table = Table.dealt(nudged[0], ["open", "here"])
            tables = [table.on(server) for server in nudged] * 4
            joins = list(pool.map(Table.join, tables))
            assert sorted(each.status_code for each in joins) == [200] + [409] * 7
            (key,) = [each.json()["key"] for each in joins if each.status_code == 200]

            peeks = [f"peek {cell}" for cell in ("a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2")]
            moves = list(pool.map(Table.post_move, tables, [key] * 8, [10] * 8, peeks))
            assert sorted(each.status_code for each in moves) == [200] + [409] * 7
            (made,) = [each.json()["events"] for each in moves if each.status_code == 200]
            assert [each.show(key, since=10)["events"] for each in tables[:2]] == [made, made]

            table.move(WIN)
            agains = pool.map(Table.ui, tables, ["POST"] * 8, ["again"] * 8, [key] * 8)
            assert len({each.json()["id"] for each in agains}) == 1


def test_a_key_voided_on_one_server_is_void_on_the_other(nudged):
    here = Table.dealt(nudged[0])
    there = here.on(nudged[1])
    there.show(here.keys[0])
    here.hand_over(0, "open").raise_for_status()
    assert refusal(there.post_move(here.keys[0], 10, "peek a1")) == (401, "bad-key")


def test_a_bots_move_is_made_once_though_both_servers_think_about_it(tmp_path, postgres):
    # With hardly any time between rounds, each server takes the other's bots for stranded.
    with two_servers(tmp_path, postgres, round=0.001) as (one, two):
        table = Table.new(one, seats=["random", "random"], track=100, move_limit=200)
        with table.watch(since=0) as first, table.on(two).watch(since=0) as second:
            for screen in (first, second):
                screen.until(lambda table: table["actor"] is None)
        moves = table.get(path="/record").json()["moves"]
        assert [event["move"] for event in first.events] == moves
        assert second.events == first.events
        assert table.show()["revision"] == 200


def test_the_game_goes_on_when_one_server_is_killed(tmp_path, postgres):
    with two_servers(tmp_path, postgres, lease=2) as (one, two):
        doomed = Table.dealt(one)
        table = doomed.on(two)
        bots = Table.new(one, "peek-and-push", ["random", "random"], move_limit=100_000).on(two)
        with doomed.watch(table.keys[0]), table.watch(table.keys[1], since=10) as screen:
            screen.until(lambda table: table["seats"][0]["connected"])
            doomed.move("peek a1")
            one.kill()
            screen.until(lambda table: not table["seats"][0]["connected"])
            table.move("peek b1")
            table.move("peek c1")
            screen.at(13)
        assert [event["move"] for event in screen.events] == ["peek a1", "peek b1", "peek c1"]
        version = bots.show()["version"]
        eventually(lambda: bots.show()["version"] > version)
        assert table.show()["seats"][0]["kind"] == "person"


def test_both_servers_recover_when_the_database_restarts(tmp_path, postgres):
    with two_servers(tmp_path, postgres) as (one, two):
        table = Table.dealt(one)
        with table.on(two).watch(table.keys[1], since=10) as screen:
            screen.next()
            table.move("peek a1")
            postgres.crash()
            try:
                assert refusal(table.post_move(table.keys[1], 11, "peek b1")) == (
                    503,
                    "store-failed",
                )
                assert refusal(two.http.get("/healthz")) == (503, "store-failed")
            finally:
                postgres.start()
            table.post_move(table.keys[1], 11, "peek b1").raise_for_status()
            screen.at(12)

            # A change of which no nudge told, as if it had been made while the listener was away.
            rows(one.db, "INSERT INTO moves VALUES (?, 13, 'peek c1')", table.id)
            rows(one.db, "UPDATE tables SET revision = revision + 1, version = 13")
            screen.at(13)
            eventually(lambda: table.show()["seats"][1]["connected"])
        assert [event["move"] for event in screen.events] == ["peek a1", "peek b1", "peek c1"]
        listeners = LISTENERS.format(one.db.rpartition("/")[2])
        eventually(lambda: len(postgres.execute(f"SELECT pid {listeners}")) == 2)
