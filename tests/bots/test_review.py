"""The review: chances that add up, secrets that are true, and fair words on hand-made games."""

import json

import pytest
from click.testing import CliRunner

import spookbox
from spookbox.cli import main
from spookbox.coach.review import MOST_MOVES
from spookbox.games import GAMES, review
from tests.browser.games import peek_a_boo as boo
from tests.browser.games import peek_and_push as push
from tests.browser.games import phantom_rallye as rallye

SET_UPS = [
    *(("peek-and-push", 2, {"size": size}) for size in (3, 4, 5)),
    ("peek-and-push", 2, {"size": 3, "declare": "line", "flip": "toggle"}),
    *(("peek-a-boo", players, {}) for players in (2, 3, 4)),
    *(("peek-a-boo", players, {"expert": True, "failed": "out"}) for players in (2, 4)),
    *(("phantom-rallye", players, {"track": 8}) for players in (2, 3, 4)),
    ("phantom-rallye", 2, {"track": 3, "bat_mercy": True, "arrow_bonus": False}),
    ("phantom-rallye", 2, {"track": 3, "board": rallye.TRIANGLES}),
    *((name, 2, {"move_limit": limit}) for name in GAMES for limit in (1, 2, 9)),
]
WIN = "declare row 1 same-symbol"
SEES_ROW_1 = ["peek a1", "peek a3", "peek b1", "peek a3", "peek c1", "peek a3"]


def points(record):
    found = review(spookbox.replay(record))["turning_points"]
    return [(point["move"], point["seat"], point["kind"], point["reason"]) for point in found]


def kinds(record):
    return {kind for _, _, kind, _ in points(record)}


@pytest.mark.parametrize(("name", "players", "options"), SET_UPS)
def test_the_chances_add_up_after_every_move_and_end_at_the_result(name, players, options):
    game = spookbox.load(name, players, **{"move_limit": 300, **options})
    state = spookbox.play(game, ["easy", "random", "normal", "easy"][:players], seed=3)
    found, moves = review(state), state.record()["moves"]

    assert len(found["chances"]) == len(found["secrets"]) == len(moves) + 1
    for chances in found["chances"]:
        assert len(chances) == players
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1)
    leaders = [seat for seat, chance in enumerate(found["chances"][-1]) if chance]
    assert leaders == (state.winners or list(range(players)))
    assert found["secrets"][-1].items() <= state.view(None).items()
    assert len(found["turning_points"]) <= 3
    assert all(moves[point["version"] - 1] == point["move"] for point in found["turning_points"])


def test_the_secrets_follow_the_pieces():
    tiles = review(spookbox.replay(push.record("push row 1 left", WIN)))["secrets"]
    before, after = ([(c["tile"], c["face_up"]) for c in at["cells"][:3]] for at in tiles[-3:-1])
    assert before == [("moon1", False), ("moon2", False), ("moon3", False)]
    assert after == [("moon2", False), ("moon3", False), ("moon1", True)]

    hall = review(spookbox.replay(boo.record(*boo.GHOST, "joker 13 to 2", move_limit=2)))["secrets"]
    ghosts = [[f["space"] for f in at["secrets"]["figures"] if f["ghost"]] for at in hall[-2:]]
    assert ghosts == [[13], [2]]


def test_an_arrow_that_wins_the_race_is_luck():
    record = rallye.record(*rallye.ONE_GHOST, "stop", *rallye.rolled("arrow"), track=1)
    assert ("die arrow", 1, "luck", "lucky-roll") in points(record)


def test_the_gear_that_repairs_the_machine_is_a_good_move():
    record = rallye.record(*rallye.REPAIRED, "crank", track=4)
    assert ("place d3", 0, "good-move", "repair") in points(record)


def test_breaking_a_line_that_both_have_seen_is_a_good_move():
    looks = [f"peek {cell}" for cell in ["a1", "b1", "a1", "b1", "c1", "a1", "c1", "d1", "d1"]]
    record = push.record(*looks, "push column a down", size=4, move_limit=10)
    record["moves"][12:14] = "deal key2", "deal key1"  # Or the row would still be a Run.
    assert ("push column a down", 0, "good-move", "broke-line") in points(record)


def test_one_declaration_is_skill_after_looking_and_luck_without():
    assert (WIN, 0, "good-move", "sure-line") in points(push.record(*SEES_ROW_1, WIN))
    assert points(push.record(WIN)) == [(WIN, 0, "luck", "lucky-guess")]


def test_a_wrong_declaration_is_a_lapse_only_for_who_had_seen_the_tiles():
    wrong = "declare row 1 same-number"
    seen_by_me = push.record("peek a1", "peek a3", "peek b1", "peek a3", wrong)
    seen_by_the_other = push.record("peek a3", "peek a1", "peek a3", "peek b1", wrong)
    assert (wrong, 0, "memory", "forgot-tile") in points(seen_by_me)
    assert (wrong, 0, "luck", "unlucky-guess") in points(seen_by_the_other)
    assert "memory" not in kinds(seen_by_the_other)


def test_passing_over_a_line_that_one_has_seen_is_a_lapse_named_once():
    found = points(push.record(*SEES_ROW_1, *["peek b3", "peek a3"] * 3, move_limit=12))
    assert [point for point in found if point[2] == "memory"] == [
        ("peek b3", 0, "memory", "missed-line")
    ]


@pytest.mark.parametrize(
    ("checked", "ending", "verdict"),
    [
        (9, ["unmask 9"], ("memory", "forgot-figure")),
        (13, ["unmask 9"], ("memory", "forgot-figure")),
        (10, ["unmask 9"], ("luck", "unlucky-guess")),
        (13, ["unmask 13"], ("good-move", "followed-ghost")),
        (10, ["unmask 13", "name red"], ("memory", "forgot-candle")),
        (10, ["unmask 13", "name blue"], ("luck", "unlucky-guess")),
    ],
)
def test_an_unmasking_is_judged_by_what_the_mirror_had_shown(checked, ending, verdict):
    moves = [*boo.LAST[:-1], f"check {checked}", boo.LAST[-1], "take", *ending]
    limit = sum(not move.startswith("die") for move in moves)
    record = boo.record(*moves, move_limit=limit)
    assert (ending[-1], 0, *verdict) in points(record)
    assert ("memory" in kinds(record)) == (verdict[0] == "memory")


def test_a_seat_that_is_out_has_no_chance():
    failing = [*boo.FAILED, "place 9", *(f"lay {space}" for space in (2, 6, 10, 14)), "roll"]
    limit = sum(not move.startswith("die") for move in failing)
    found = review(spookbox.replay(boo.record(*failing, failed="out", move_limit=limit)))
    assert found["chances"][-2] == pytest.approx([0, 1], abs=1e-6)


def test_only_the_end_of_a_very_long_game_is_reviewed():
    record = push.record(*["peek a1"] * MOST_MOVES, WIN, move_limit=MOST_MOVES + 1)
    found = review(spookbox.replay(record))
    assert (found["since"], len(found["chances"])) == (11, MOST_MOVES + 1)
    assert found["turning_points"][-1]["version"] == len(record["moves"])


def command(record, *flags):
    return CliRunner().invoke(main, ["review", "-", *flags], input=json.dumps(record))


def test_the_command_prints_the_same_review():
    record = push.record(*SEES_ROW_1, WIN)
    assert json.loads(command(record, "--json").output) == review(spookbox.replay(record))
    text = command(record).output
    assert f"move 17, {WIN} (good-move;" in text
    assert "seat 0 knew that this line fits" in text


def test_the_command_refuses_a_game_that_is_not_over():
    result = command(push.record("peek a1"))
    assert result.exit_code == 1
    assert "standard input: the game is not over" in result.output
