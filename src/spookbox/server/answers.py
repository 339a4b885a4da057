"""How answers are written."""

import asyncio
from collections.abc import AsyncIterator
from itertools import islice

from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse

from spookbox.service.refusals import refusal_body
from spookbox.tables.refusals import Refused
from spookbox.tables.snapshot import LazyList, TableSnapshot

_JSON = "application/json"
_NOT_CACHED = {"cache-control": "no-store"}
_MOVES_IN_A_PIECE = 100


def answer(data: object, status: int = 200) -> Response:
    return Response(_encoded(data), status, _NOT_CACHED, _JSON)


def answer_table(table: TableSnapshot) -> Response:
    if len(table["events"]) <= _MOVES_IN_A_PIECE:
        return answer(table)
    return StreamingResponse(_pieces(table), 200, _NOT_CACHED, _JSON)


async def table_as_text(table: TableSnapshot) -> str:
    if len(table["events"]) <= _MOVES_IN_A_PIECE:
        return _encoded(table).decode()
    return b"".join([piece async for piece in _pieces(table)]).decode()


def refusal(refused: Refused) -> Response:
    status = refused.reason.status
    response = answer(refusal_body(refused), status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    elif status in (429, 503):
        response.headers["retry-after"] = "1"
    return response


def _encoded(data: object) -> bytes:
    return to_json(data, fallback=list)


async def _pieces(table: TableSnapshot) -> AsyncIterator[bytes]:
    """The JSON of a table with a long past, made a little at a time while other tables go on."""
    past = {key: iter(value) for key, value in table.items() if isinstance(value, LazyList)}
    yield to_json(table, exclude=set(past)).removesuffix(b"}")
    for key, items in past.items():
        lead = f',"{key}":['.encode()
        while some := list(islice(items, _MOVES_IN_A_PIECE)):
            yield lead + to_json(some)[1:-1]
            lead = b","
            await asyncio.sleep(0)
        yield b"]"
    yield b"}"
