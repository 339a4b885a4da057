"""The routes put together, with every failure answered in the one form of a refusal."""

from importlib.resources.abc import Traversable

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from spookbox.server import api, live, pages, ui_api, wire
from spookbox.server.answers import refusal
from spookbox.server.guard import Guard
from spookbox.server.limits import Limiter
from spookbox.server.network import Network
from spookbox.server.storage.store import SqlStore
from spookbox.service.service import Service
from spookbox.tables.refusals import Reason, Refused

_NOT_FOUND = "there is nothing at this address"


def make_app(
    service: Service,
    store: SqlStore,
    network: Network,
    limiter: Limiter,
    host_token: str,
    bundle: Traversable,
) -> ASGIApp:
    # FastAPI's API page would load from a CDN, and a redirect would lose a proxy's sub-path.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    api.add_routes(app, service, store, limiter)
    ui_api.add_routes(app, service, network, limiter, host_token)
    pages.add_routes(app, bundle)

    @app.websocket("/{anywhere:path}")
    async def no_such_socket(socket: WebSocket) -> None:
        await socket.accept()
        await live.turn_away(socket, Refused(Reason.NOT_FOUND, _NOT_FOUND))

    @app.exception_handler(Refused)
    async def refused(_: Request, refused: Refused) -> Response:
        return refusal(refused)

    @app.exception_handler(RequestValidationError)
    async def bad_parameter(_: Request, faults: RequestValidationError) -> Response:
        return refusal(wire.malformed(faults.errors()[0]))

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, fault: HTTPException) -> Response:
        if fault.status_code == 404 and pages.wants_page(request.scope):
            return await pages.page(bundle, request, 404)
        if fault.status_code != 405:
            return refusal(Refused(Reason.NOT_FOUND, _NOT_FOUND))
        detail = f"this address does not take {request.method}"
        response = refusal(Refused(Reason.WRONG_METHOD, detail))
        response.headers.update(fault.headers or {})
        return response

    return Guard(api.with_moves(app, service, limiter), network, limiter)
