"""The guided first game: join one ghost and see it turn, then mend the machine and crank it."""

from spookbox.coach.lesson import Lesson, Try

LESSON = Lesson(
    # One space for the arrow and four for the repair.
    options={"track": 5},
    script=[
        "card 1",
        Try("roll", tip="roll"),
        "die red",
        Try("place b4", tip="touch"),
        Try("roll", tip="again"),
        "die green",
        Try("place c4", tip="bridge"),
        Try("roll", tip="wait"),
        "die arrow",
        # The opponent uses up the red gears, so that the learner gets to move one.
        *("roll", "die red", "place a2"),
        *("roll", "die red", "place e2"),
        *("roll", "die bat"),
        Try("roll", tip="shared"),
        "die blue",
        Try("place c3", tip="branch"),
        Try("roll", tip="corner"),
        "die red",
        Try("move a2 to d3", tip="borrow"),
        Try("crank", tip="crank"),
    ],
)
