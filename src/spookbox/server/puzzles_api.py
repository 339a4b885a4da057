"""The routes of the gear puzzles, whose addresses name no game."""

from fastapi import FastAPI, Request, Response

from spookbox.server import wire
from spookbox.server.answers import answer
from spookbox.service.service import Service

_GAME = "phantom-rallye"


def add_routes(app: FastAPI, service: Service) -> None:
    @app.get("/api/ui/puzzles")
    async def puzzles() -> Response:
        return answer(await service.puzzles(_GAME))

    @app.post("/api/ui/puzzles/{puzzle_id}/crank")
    async def crank(request: Request, puzzle_id: str) -> Response:
        body = await wire.read(request, wire.Gears)
        return answer(await service.try_puzzle(_GAME, puzzle_id, body.model_dump()))
