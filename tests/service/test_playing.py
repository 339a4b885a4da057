"""Moves, and what each key is shown of them."""

import pytest

import spookbox
from spookbox.games import GAMES
from tests.service.calls import HostedTable, refused
from tests.support.players import DEALT, WIN


def test_a_move_is_answered_with_its_event_and_those_of_chance(host):
    table = HostedTable.new(host)
    moved = table.call("move", table.keys[0], version=1, move="roll")
    assert [(event["actor"], event["kind"]) for event in moved["events"]] == [
        (0, "roll"),
        ("chance", "die"),
    ]
    assert (moved["version"], moved["moves_left"]) == (3, 19_999)


def test_the_checks_of_a_move_run_in_their_order(host):
    table = HostedTable.from_record(host)
    first, second = table.keys
    with refused("no-table"):
        table.with_id("x" * 22).call("move", "wrong", version=3, move="dance")
    for code, key, version in [
        *(("bad-key", key, 3) for key in ("wrong", None, table.maker_key)),
        *(("wrong-version", second, version) for version in (-1, 3, 11, 10**30)),
        ("not-your-turn", second, 10),
        ("illegal-move", first, 10),
    ]:
        with refused(code):
            table.call("move", key, version=version, move="dance")


def test_the_last_move_can_be_repeated_by_its_seat_alone(host):
    table = HostedTable.from_record(host)
    first, second = table.keys
    for _ in range(2):
        assert table.call("move", first, version=10, move=WIN)["winners"] == [0]
    for version, move in [(10, WIN), (11, "peek a1")]:
        with refused("game-over"):
            table.call("move", second, version=version, move=move)


def test_a_retry_cannot_be_used_to_guess_the_deal(host):
    table = HostedTable.from_record(host)
    with refused("wrong-version") as right:
        table.call("move", table.keys[0], version=0, move="deal moon1")
    with refused("wrong-version") as wrong:
        table.call("move", table.keys[0], version=0, move="deal bat1")
    assert str(right.value) == str(wrong.value)


def test_the_record_is_held_back_until_the_end(host):
    table = HostedTable.from_record(host)
    for key in (None, table.keys[0], table.maker_key):
        with refused("not-over"):
            table.call("record", key)
    table.move(WIN)
    assert table.call("record")["moves"] == [*DEALT["moves"], WIN]


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_a_table_out_and_every_event_and_view_fits_its_record(host, game):
    table = HostedTable.new(host, game, ["random", "random"], move_limit=100)
    table.settle()
    record = table.call("record")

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


def test_a_watcher_gets_each_event_once_with_the_views_around_it(host):
    table = HostedTable.from_record(host)
    with table.watch(table.keys[0], since=9, views=True) as feed:
        feed.next()
        table.move("peek a1")
        table.move("peek b1")
        feed.at(12)
    assert feed.events == table.show(table.keys[0], since=9)["events"]
    for shown in feed.tables:
        assert len(shown["views"]) == len(shown["events"]) + 1
        assert shown["views"][-1] == shown["view"]


@pytest.mark.parametrize("since", [-1, 11])
def test_a_version_outside_the_record_is_refused(host, since):
    table = HostedTable.from_record(host)
    with refused("bad-since"):
        table.show(since=since)
    with table.watch(since=since) as feed, refused("bad-since"):
        feed.next()
