"""The public routes."""

from fastapi import FastAPI, Request, Response, WebSocket
from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send

from spookbox.games import GAMES
from spookbox.server import live, wire
from spookbox.server.answers import answer, answer_table, refusal
from spookbox.server.limits import Limiter
from spookbox.server.storage.store import SqlStore
from spookbox.server.wire import bearer, read
from spookbox.tables.manager import TableManager
from spookbox.tables.refusals import Refused
from spookbox.tables.seats import SeatRequest

_MOVES = "/api/tables/{table_id}/moves"


def with_moves(app: FastAPI, lobby: TableManager, limiter: Limiter) -> ASGIApp:
    """Add the one busy route, and take its requests past FastAPI's layers for speed."""
    pattern, *_ = compile_path(_MOVES)

    @app.post(_MOVES)
    async def move(request: Request, table_id: str) -> Response:
        body = await read(request, wire.NewMove)
        snapshot = await lobby.move(table_id, bearer(request), body.version, body.move)
        limiter.charge_for(request.scope, moves=snapshot.moves)
        return answer_table(snapshot)

    async def moves_first(scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and pattern.fullmatch(scope["path"])
        if not found:
            return await app(scope, receive, send)
        try:
            response = await move(Request(scope, receive), found["table_id"])
        except Refused as refused:
            response = refusal(refused)
        return await response(scope, receive, send)

    return moves_first


def add_routes(app: FastAPI, lobby: TableManager, store: SqlStore, limiter: Limiter) -> None:
    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Response:
        await store.check()
        return answer({"status": "ok"})

    @app.get("/api/games")
    async def games() -> Response:
        return answer(_games())

    @app.post("/api/tables")
    async def make(request: Request) -> Response:
        limiter.allowance(request.scope).new_tables.take()
        body = await read(request, wire.NewTable)
        requests = [SeatRequest(kind) for kind in body.seats]
        return answer(await lobby.make(body.game, body.options or {}, requests), 201)

    @app.post("/api/tables/{table_id}/join")
    async def join(request: Request, table_id: str) -> Response:
        body = await read(request, wire.Join)
        return answer(
            await lobby.join(
                table_id, bearer(request), own_key=body.key, name=body.name, portrait=body.portrait
            )
        )

    @app.get("/api/tables/{table_id}")
    async def show(
        request: Request, table_id: str, since: int | None = None, views: bool = False
    ) -> Response:
        snapshot = await lobby.show(table_id, bearer(request), since, views=views)
        limiter.charge_for(request.scope, moves=snapshot.moves)
        return answer_table(snapshot)

    @app.get("/api/tables/{table_id}/record")
    async def record(request: Request, table_id: str) -> Response:
        record = await lobby.record(table_id, bearer(request))
        limiter.charge_for(request.scope, moves=len(record["moves"]))
        return answer(record)

    @app.websocket("/api/tables/{table_id}/live")
    async def follow(socket: WebSocket, table_id: str) -> None:
        await live.follow(socket, table_id, lobby, limiter)


def _games() -> wire.Games:
    games = [
        wire.GameInfo(
            name=name,
            title=entry.game.title,
            players=list(entry.game.player_counts),
            options={option.name: option.describe() for option in entry.game.known_options},
            levels=list(entry.bots),
            helpers=list(entry.helpers),
        )
        for name, entry in GAMES.items()
    ]
    levels = dict.fromkeys(level for game in games for level in game["levels"])
    return {"games": games, "levels": list(levels)}
