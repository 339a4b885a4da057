"""The guided first game: see all three children, and so know the ghost and its candle unseen."""

from spookbox.coach.lesson import Lesson, Try

_TOKENS = """
    bat-red    key-blue   moon-red   star-red     bat-blue   key-red   star-blue  moon-blue
    key-black  bat-black  moon-black star-yellow  key-yellow bat-yellow moon-yellow star-black
"""

LESSON = Lesson(
    options={},
    script=[
        "ghost 13",
        *(f"candle {colour}" for colour in ("red", "blue", "black", "yellow")),
        *(f"token {token}" for token in _TOKENS.split()),
        Try("roll", tip="start"),
        "die 2",
        Try("move 1 to 3", tip="walk"),
        *("roll", "die 1", "move 9 to 8"),
        Try("roll", tip="again"),
        "die ghost",
        Try("check 3", tip="mirror"),
        Try("joker 3 to 11", tip="joker"),
        *("roll", "die ghost", "check 8", "joker 8 to 15"),
        Try("roll", tip="watch"),
        "die 3",
        Try("move 5 to 8", tip="face-up"),
        *("roll", "die 1", "move 15 to 16"),
        Try("roll", tip="one-more"),
        "die ghost",
        Try("check 8", tip="third-child"),
        Try("joker 8 to 15", tip="last-moon"),
        Try("take", tip="take"),
        Try("unmask 13", tip="unmask"),
        Try("name yellow", tip="name"),
    ],
)
