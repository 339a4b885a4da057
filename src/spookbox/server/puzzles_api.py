"""The gear puzzles. Nothing is stored: a player's progress stays in the browser."""

from fastapi import FastAPI, Request, Response

from spookbox.core.wording import quoted
from spookbox.games.phantom_rallye.coach.puzzles import book, puzzles
from spookbox.server import wire
from spookbox.server.answers import answer
from spookbox.tables.refusals import Reason, Refused


def add_routes(app: FastAPI) -> None:
    @app.get("/api/ui/puzzles")
    async def all_puzzles() -> Response:
        return answer(book())

    @app.post("/api/ui/puzzles/{puzzle_id}/crank")
    async def crank(request: Request, puzzle_id: str) -> Response:
        body = await wire.read(request, wire.Gears)
        if puzzle_id not in puzzles():
            raise Refused(Reason.NOT_FOUND, f"there is no puzzle {quoted(puzzle_id)}")
        try:
            return answer(puzzles()[puzzle_id].crank(body.gears))
        except ValueError as fault:
            raise Refused(Reason.ILLEGAL_MOVE, str(fault)) from None
