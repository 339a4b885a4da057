"""How answers are written."""

import asyncio
from collections.abc import AsyncIterator
from itertools import islice

from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse

from spookbox.server.wire import Refusal
from spookbox.tables.refusals import Refused
from spookbox.tables.table import TableSnapshot

_JSON = "application/json"
_NOT_CACHED = {"cache-control": "no-store"}
_MOVES_IN_A_PIECE = 100


def answer(data: object, status: int = 200) -> Response:
    return answer_json(to_json(data), status)


def answer_json(encoded: bytes, status: int = 200) -> Response:
    return Response(encoded, status, _NOT_CACHED, _JSON)


def answer_table(snapshot: TableSnapshot) -> Response:
    if snapshot.moves <= _MOVES_IN_A_PIECE:
        return answer(snapshot.whole())
    return StreamingResponse(_pieces(snapshot), 200, _NOT_CACHED, _JSON)


async def table_as_text(snapshot: TableSnapshot) -> str:
    if snapshot.moves <= _MOVES_IN_A_PIECE:
        return to_json(snapshot.whole()).decode()
    return b"".join([piece async for piece in _pieces(snapshot)]).decode()


def refusal(refused: Refused) -> Response:
    status = refused.reason.status
    response = answer(Refusal(code=refused.reason, detail=str(refused)), status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    elif status in (429, 503):
        response.headers["retry-after"] = "1"
    return response


async def _pieces(snapshot: TableSnapshot) -> AsyncIterator[bytes]:
    """The JSON of a table with a long past, made a little at a time while other tables go on."""
    yield to_json(snapshot.table, exclude={"events"}).removesuffix(b"}")
    for key, items in ((b"events", snapshot.events), (b"views", snapshot.views)):
        if items is not None:
            lead = b',"%s":[' % key
            while some := list(islice(items, _MOVES_IN_A_PIECE)):
                yield lead + to_json(some)[1:-1]
                lead = b","
                await asyncio.sleep(0)
            yield b"]"
    yield b"}"
