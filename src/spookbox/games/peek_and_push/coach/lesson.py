"""The guided first game: push three moons into a Set, see it spoilt, and win with a Run."""

from spookbox.coach.lesson import Lesson, Try

_DEAL = "moon1 moon2 star1  bat1 star2 moon3  bat3 star3 bat2"

LESSON = Lesson(
    options={"size": 3},
    script=[
        *(f"deal {tile}" for tile in _DEAL.split()),
        "first 0",
        Try("peek a1", tip="peek"),
        "peek c3",
        Try("peek b1", tip="neighbour"),
        "push row 3 left",
        Try("peek c2", tip="third"),
        "peek a2",
        Try("push column c up", tip="push"),
        "push column b down",
        Try("declare row 1 different-numbers", tip="declare"),
    ],
)
