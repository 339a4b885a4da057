"""A guided first game, shown step by step as a table that is stored nowhere."""

import json
from typing import TypedDict

from spookbox.coach.lesson import Try
from spookbox.core.wording import quoted
from spookbox.games import GAMES, configure
from spookbox.tables.refusals import Reason, Refused
from spookbox.tables.seats import Seat
from spookbox.tables.snapshot import TableSnapshot
from spookbox.tables.store import Setup, StoredTable, TableRevision
from spookbox.tables.table import Table

_SEATS = (Seat(key_digest="the learner"), Seat(level="easy"))


class LessonStep(TypedDict):
    table: TableSnapshot
    tip: str | None


def lesson_step(name: str, step: int) -> LessonStep:
    """The game just before the learner's move number `step`, and what led there from the last."""
    lesson = GAMES[name].lesson if name in GAMES else None
    if lesson is None:
        raise Refused(Reason.NOT_FOUND, f"there is no lesson for {quoted(name)}")
    tries = [(version, line) for version, line in enumerate(lesson.script) if isinstance(line, Try)]
    stops = [*tries, (len(lesson.script), None)]
    if not 0 <= step < len(stops):
        raise Refused(Reason.MALFORMED, f"step must be from 0 to {len(stops) - 1}")

    version, due = stops[step]
    since, _ = stops[max(step - 1, 0)]
    moves = [line.move if isinstance(line, Try) else line for line in lesson.script[:version]]
    options = json.dumps(configure(name, len(_SEATS), lesson.options).options)
    setup = Setup("lesson", name, options, bot_seed=0, maker_digest="")
    table = Table(StoredTable(setup, TableRevision(step, version, _SEATS), moves))
    shown = table.show(0, since, views=True, options=True)
    shown["legal"] = [due.move] if due else []
    shown["seats"][0]["connected"] = True
    return {"table": shown, "tip": due.tip if due else None}
