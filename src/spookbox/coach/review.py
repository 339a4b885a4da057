"""The review of a finished game: its secrets, each seat's chances, and its turning points."""

from collections.abc import Sequence
from typing import Any, TypedDict

from spookbox.coach.commentator import Commentator
from spookbox.coach.remarks import Kind
from spookbox.core.state import State

MOST_MOVES = 3000
"""Of a longer game, only the end is reviewed."""

_MOST_POINTS = 3
_WORTH_A_WORD = 0.05


class TurningPoint(TypedDict):
    """`version` is the move's number in the record, from 1."""

    version: int
    move: str
    seat: int
    kind: Kind
    reason: str
    marks: list[str]
    marks_before: bool


class Review(TypedDict):
    """Entry n of `chances` and of `secrets` is for the table after `since` + n moves."""

    since: int
    chances: list[list[float]]
    secrets: list[dict[str, Any]]
    turning_points: list[TurningPoint]


def review_game(finished: State, commentator: Commentator[Any]) -> Review:
    if finished.winners is None:
        raise ValueError("the game is not over, and only a finished game has a review")
    moves = finished.record()["moves"]
    since = max(0, len(moves) - MOST_MOVES)
    state = finished.game.new_state()
    for move in moves[:since]:
        state.apply(move)
        commentator.observe(state)

    chances, secrets = [commentator.chances(state)], [commentator.secrets(state)]
    candidates: list[tuple[float, TurningPoint]] = []
    for version, notation in enumerate(moves[since:], start=since + 1):
        before = state.copy()
        move = next(move for move in before.legal_moves() if move == notation)
        state.apply(move)
        event = state.event(None) or {}
        seat, remark = before.actor, None
        if isinstance(seat, int):
            remark = commentator.remark(seat, move, before, event)
        commentator.observe(state)
        chances.append(commentator.chances(state))
        secrets.append(commentator.secrets(state))

        if before.roller is not None:
            seat = before.roller
            remark = commentator.remark_on_roll(state, event, chances[-1][seat] - chances[-2][seat])
        if remark and isinstance(seat, int):
            weight = max(remark.stake, abs(chances[-1][seat] - chances[-2][seat]))
            point = TurningPoint(
                version=version,
                move=notation,
                seat=seat,
                kind=commentator.reasons[remark.reason][0],
                reason=remark.reason,
                marks=list(remark.marks),
                marks_before=remark.marks_before,
            )
            candidates.append((weight, point))
    return Review(since=since, chances=chances, secrets=secrets, turning_points=_pick(candidates))


def _pick(candidates: Sequence[tuple[float, TurningPoint]]) -> list[TurningPoint]:
    """The weightiest of each kind, then others that say something new. One lapse is enough."""
    by_weight = sorted(candidates, key=lambda each: (each[0], each[1]["version"]), reverse=True)
    points = [point for weight, point in by_weight if weight >= _WORTH_A_WORD]
    best_of_kind = {point["kind"]: point for point in reversed(points)}
    picked = {(point["seat"], point["reason"]): point for point in best_of_kind.values()}
    for point in points:
        if point["kind"] != "memory" and len(picked) < _MOST_POINTS:
            picked.setdefault((point["seat"], point["reason"]), point)
    return sorted(picked.values(), key=lambda point: point["version"])
