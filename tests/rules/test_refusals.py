"""A refused move says why."""

import pickle

import pytest

import spookbox
from spookbox.core.moves import UnknownMove
from tests.conformance.setups import position, refusal
from tests.rules.boards import ONE_CARD

TILES = "".join(f"deal {symbol}{n}," for symbol in ("moon", "star", "bat", "key") for n in "1234")
COLOURS = ("black", "red", "blue", "yellow")
HALL = "ghost 13," + "".join(
    [f"candle {colour}," for colour in COLOURS]
    + [f"token {symbol}-{c}," for symbol in ("moon", "star", "bat", "key") for c in COLOURS]
)
# The moons lie on spaces 1 to 4. Seat 0 takes them while seat 1 only looks in the mirror.
LOOK = "roll, die ghost, check 5, stop,"
UNMASKING = (
    f"{HALL} roll, die ghost, joker 1 to 1, {LOOK} roll, die 1, move 1 to 2, {LOOK}"
    f"roll, die 1, move 2 to 3, {LOOK} roll, die 1, move 3 to 4, take,"
)


def why(state, move):
    return refusal(state, move).partition(": ")[2]


def grid(moves=""):
    return position("peek-and-push", f"{TILES} first 0, {moves}")


def hall(moves, **options):
    return position("peek-a-boo", moves, **options)


def machine(moves, **options):
    return position("phantom-rallye", f"card 1, {moves}", board=ONE_CARD, **options)


def test_text_that_is_no_move_is_told_its_first_wrong_word():
    assert (
        why(grid(), "jump") == "a move starts with peek, push, declare, deal or first, not 'jump'"
    )
    assert why(grid(), "push row 1 up") == "after 'push row 1' comes left or right, not 'up'"
    assert why(grid(), "push") == "after 'push' comes row or column"
    assert why(grid(), "peek a1 now") == "nothing comes after 'peek a1'"


def test_malformed_and_illegal_moves_are_different_errors():
    with pytest.raises(UnknownMove):
        grid().apply("peek z9")
    with pytest.raises(spookbox.IllegalMove) as refused:
        grid().apply("first 1")
    assert not isinstance(refused.value, UnknownMove)
    assert isinstance(refused.value, ValueError)


@pytest.mark.parametrize("junk", ["x " * 10**6, "\x1b[2J", [10**5000], b"roll"], ids=type)
def test_a_refusal_is_short_and_printable_whatever_was_sent(junk):
    message = refusal(grid(), junk)
    assert len(message) < 200
    assert message.isprintable()


def test_no_move_follows_the_end():
    assert why(grid("declare row 1 same-symbol"), "peek a1") == "the game is over"


def test_only_a_seat_of_the_game_or_a_spectator_may_look():
    for door in (grid().view, grid().event):
        for seat in (2, -1, True, "0"):
            with pytest.raises(ValueError, match="seat must be 0, 1 or None"):
                door(seat)


def test_a_move_keeps_its_meaning_through_a_pickle():
    move = grid().legal_moves()[-1]
    assert pickle.loads(pickle.dumps(move, protocol=0)).parts == move.parts


def test_a_tile_is_dealt_once():
    state = position("peek-and-push", "deal bat1")
    assert why(state, "deal bat1") == "that tile has been dealt already"


def test_a_face_up_tile_cannot_be_peeked_at():
    assert why(grid("push row 1 right"), "peek a1").startswith("that tile is face up")


def test_only_a_turns_first_action_may_be_a_declaration():
    reason = why(grid("peek a1"), "declare row 1 same-symbol")
    assert reason == "now seat 0 must play 'peek' or 'push'"


def test_a_candle_is_handed_out_once():
    reason = why(hall("ghost 1, candle red"), "candle red")
    assert reason == "that candle has been given out already"


def test_only_a_figure_can_be_moved_checked_or_unmasked():
    nobody = "no figure stands on space 2"
    assert why(hall(f"{HALL} roll, die 1"), "move 2 to 3") == nobody
    assert why(hall(f"{HALL} roll, die ghost"), "joker 2 to 3") == nobody
    assert why(hall(f"{HALL} roll, die ghost"), "check 2") == nobody
    assert why(hall(UNMASKING), "unmask 2") == nobody


def test_a_figure_goes_exactly_as_far_as_the_die_shows():
    assert why(hall(f"{HALL} roll, die 3"), "move 1 to 3").endswith("the die shows, which is 3")


def test_two_figures_never_share_a_space():
    blocked = hall(f"{HALL} roll, die ghost, joker 1 to 5")
    assert why(blocked, "shift to 5") == "a figure stands on space 5"
    assert why(hall(f"{UNMASKING} unmask 5"), "place 9") == "a figure stands on space 9"


def test_two_tokens_never_share_a_space():
    assert why(hall(f"{UNMASKING} unmask 5, place 5"), "lay 6") == "a token lies on space 6"


def test_an_expert_cannot_give_a_child_the_ghosts_candle():
    state = hall(f"{UNMASKING} unmask 13, name yellow", expert=True)
    assert why(state, "guess red blue yellow") == "the yellow candle is the ghost's"


def test_a_card_is_drawn_once_until_the_stack_is_used_up():
    board = {**ONE_CARD, "cards": ONE_CARD["cards"] * 2}
    state = position("phantom-rallye", "card 1, roll, die yellow, place b1, crank", board=board)
    assert why(state, "card 1") == "that card has been drawn already"


def test_a_gear_goes_on_a_post_of_the_colour_rolled():
    assert why(machine("roll, die red"), "place b1") == "post b1 is yellow, and the die shows red"


def test_a_post_takes_one_wheel():
    assert why(machine("roll, die red"), "place a1") == "post a1 has a wheel on it"


def test_only_a_gear_on_the_board_can_be_moved():
    state = machine("roll, die red, place c2, roll, die red")
    assert why(state, "move b3 to d4") == "there is no gear on post b3"


def test_a_merciful_bat_still_places_spare_gears_and_moves_the_others():
    state = machine("roll, die red, place c2, stop, roll, die bat", bat_mercy=True)
    assert why(state, "place b3") == "no red gear is left beside the board, so one must be moved"
    assert why(state, "move b1 to d2").endswith("is left beside the board, so it must be placed")
