"""The socket on which a screen follows a table."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from spookbox.server import wire
from spookbox.server.answers import table_as_text
from spookbox.server.limits import MAX_MESSAGE_BYTES, Bucket, Limiter
from spookbox.service.service import Service
from spookbox.tables.refusals import Reason, Refused
from spookbox.tables.snapshot import TableSnapshot


async def follow(socket: WebSocket, table_id: str, service: Service, limiter: Limiter) -> None:
    await socket.accept()
    try:
        with limiter.socket(socket.scope):
            hello = await _hello(socket, limiter.limits.timeout)
            changes = service.watch(table_id, hello.key, hello.since, views=bool(hello.views))
            # Both go on for ever, so the first to end does so by an exception, and ends the other.
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_answer_pings(socket, Bucket(limiter.limits.messages)))
                tasks.create_task(_send_changes(socket, changes, limiter))
    except* Refused as refusals:
        refused = refusals.exceptions[0]
        assert isinstance(refused, Refused)
        await turn_away(socket, refused)
    except* WebSocketDisconnect:
        pass


async def turn_away(socket: WebSocket, refused: Refused) -> None:
    if socket.application_state == socket.client_state == WebSocketState.CONNECTED:
        with suppress(WebSocketDisconnect, RuntimeError):  # The other side may have gone first.
            await socket.close(4000 + refused.reason.status, refused.reason)


async def _hello(socket: WebSocket, seconds: float) -> wire.Hello:
    try:
        async with asyncio.timeout(seconds):
            return wire.parse(await _receive(socket), wire.Hello)
    except TimeoutError:
        raise Refused(Reason.TOO_SLOW, "the first message did not come") from None


async def _send_changes(
    socket: WebSocket, changes: AsyncGenerator[TableSnapshot], limiter: Limiter
) -> None:
    async with aclosing(changes):
        async for snapshot in changes:
            limiter.charge_for(socket.scope, moves=len(snapshot["events"]))
            await _send(socket, await table_as_text(snapshot))


async def _answer_pings(socket: WebSocket, allowance: Bucket) -> None:
    """A page cannot see the protocol's own pings, so it sends its own to notice a dead link."""
    while True:
        message = await _receive(socket)
        allowance.take()
        if message == b"ping":
            await _send(socket, "pong")


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:  # How uvicorn says that it has just closed the socket itself.
        raise WebSocketDisconnect from None


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: bytes = message.get("bytes") or (message.get("text") or "").encode()
    if len(data) > MAX_MESSAGE_BYTES:
        raise Refused(Reason.TOO_LARGE, f"a message has at most {MAX_MESSAGE_BYTES} bytes")
    return data
