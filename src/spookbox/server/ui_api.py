"""The routes that only our own page needs. They are not public, and may change."""

import secrets
from typing import Any

from fastapi import FastAPI, Request, Response
from pydantic_core import to_json

from spookbox import games
from spookbox.server import wire
from spookbox.server.answers import answer, answer_json, answer_table
from spookbox.server.limits import Limiter
from spookbox.server.network import Network
from spookbox.server.wire import bearer, read
from spookbox.service.lessons import lesson_step
from spookbox.tables.keys import digest
from spookbox.tables.manager import TableManager
from spookbox.tables.refusals import Reason, Refused
from spookbox.tables.seats import SeatRequest


def add_routes(
    app: FastAPI, lobby: TableManager, network: Network, limiter: Limiter, host_token: str
) -> None:
    @app.post("/api/ui/tables")
    async def make(request: Request) -> Response:
        limiter.allowance(request.scope).new_tables.take()
        body = await read(request, wire.NewUiTable)
        requests = [SeatRequest(s.kind, s.name, s.portrait, tuple(s.helpers)) for s in body.seats]
        return answer(await lobby.make(body.game, body.options or {}, requests), 201)

    @app.get("/api/ui/tables/{table_id}/helpers/{helper}")
    async def ask_helper(request: Request, table_id: str, helper: str) -> Response:
        snapshot = await lobby.show(table_id, bearer(request))
        limiter.charge_for(request.scope, moves=snapshot.table["version"])
        return answer(await lobby.ask_helper(table_id, bearer(request), helper))

    @app.get("/api/ui/tables/{table_id}/review")
    async def review(request: Request, table_id: str) -> Response:
        record = await lobby.record(table_id, bearer(request))
        limiter.charge_for(request.scope, moves=len(record["moves"]))
        if games.GAMES[record["game"]].commentator is None:
            raise Refused(Reason.NOT_FOUND, "this game has no review")
        limiter.allowance(request.scope).reviews.take()
        return answer_json(await lobby.study(_review_as_json, record))

    @app.post("/api/ui/tables/{table_id}/again")
    async def again(request: Request, table_id: str) -> Response:
        limiter.allowance(request.scope).new_tables.take()
        return answer(wire.Found(id=await lobby.again(table_id, bearer(request))))

    @app.post("/api/ui/tables/{table_id}/seats/{seat}")
    async def hand_over(request: Request, table_id: str, seat: int) -> Response:
        body = await read(request, wire.HandOver)
        return answer_table(await lobby.hand_over(table_id, bearer(request), seat, body.to))

    @app.get("/api/ui/lessons/{game}")
    async def lesson(game: str, step: int = 0) -> Response:
        return answer(lesson_step(game, step))

    @app.get("/api/ui/codes/{code}")
    async def find_code(request: Request, code: str) -> Response:
        # Paid in advance, or guesses sent all at once would pass before the first had failed.
        guesses = limiter.allowance(request.scope).wrong_codes
        guesses.take()
        table_id = await lobby.find_code(code)
        guesses.adjust(+1)
        return answer(wire.Found(id=table_id))

    @app.get("/api/ui/reach")
    async def reach() -> Response:
        return answer(network.reach())

    @app.post("/api/ui/lan")
    async def open_to_home(request: Request) -> Response:
        if not secrets.compare_digest(digest(bearer(request) or ""), digest(host_token)):
            raise Refused(Reason.BAD_KEY, "only the person who started the server can do this")
        await network.open_to_home()
        return answer(network.reach())


def _review_as_json(record: dict[str, Any]) -> bytes:
    """A review can come to megabytes, so the worker encodes it too."""
    return to_json(games.review(games.replay(record)))
