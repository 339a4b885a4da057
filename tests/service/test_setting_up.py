"""The games on offer, and new tables."""

import pytest

import spookbox
from spookbox.games import GAMES
from tests.service.calls import HostedTable, refused


def games_by_name(host):
    return {game["name"]: game for game in host.call("games")["games"]}


def test_the_games_are_listed_with_their_options_and_levels(host):
    games = games_by_name(host)
    assert list(games) == list(GAMES)
    assert games["peek-and-push"]["options"]["size"]["values"] == [3, 4, 5]
    assert games["peek-a-boo"]["players"] == [2, 3, 4]
    assert host.call("games")["levels"][0] == "random"


def test_a_new_table_has_a_key_for_each_seat_that_is_here(host):
    table = HostedTable.new(host, "peek-a-boo", ["here", "open", "random"])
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


def test_a_shipped_board_is_asked_for_by_name_and_stored_whole(host):
    names = games_by_name(host)["phantom-rallye"]["options"]["board"]["names"]
    assert len(names) > 1
    for name in names:
        table = HostedTable.new(host, board=name)
        expected = spookbox.load("phantom-rallye", board=name).options
        assert host.stored_options()[table.id] == table.show()["options"] == expected
        assert expected["board"]["cards"]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"seats": ["here"]}, "not 1"),
        ({"seats": ["here", "wizard"]}, "wizard"),
        ({"seats": ["here", {"kind": "here", "helpers": ["x-ray"]}]}, "x-ray"),
        ({"colour": "red"}, "colour"),
    ],
    ids=["game", "players", "level", "helper", "option"],
)
def test_a_fault_in_a_set_up_is_named(host, setup, cause):
    with refused("bad-setup") as caught:
        HostedTable.new(host, **{"game": "peek-a-boo", **setup})
    assert cause in str(caught.value)
