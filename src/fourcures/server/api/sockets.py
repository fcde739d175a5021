"""The WebSocket. A device says hello with its tokens, and is then kept up to date while it sends commands."""

import asyncio
import re
from contextlib import suppress
from http import HTTPStatus
from typing import cast

from pydantic_core import to_json
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from fourcures.core import records, schema
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Json
from fourcures.server.api import forms, snapshots
from fourcures.server.api.commands import Commands
from fourcures.server.api.proxying import own_path
from fourcures.server.api.reach import Reach
from fourcures.server.api.visitors import visitor_of
from fourcures.server.api.wire import ServerMessage
from fourcures.server.model.errors import Denied, no_such_table, status_of
from fourcures.server.model.limits import PATIENCE_SECONDS, Allowance
from fourcures.server.model.news import Reply
from fourcures.server.model.tokens import digest
from fourcures.server.tables.presence import Device
from fourcures.server.tables.registry import TableRegistry
from fourcures.server.tables.table import Table

PATH = re.compile("/api/tables/([^/]+)/socket")
NORMAL_CLOSE_CODES = (1000, 1001)


class Sockets:
    """The ASGI application that serves them."""

    def __init__(self, tables: TableRegistry, reach: Reach) -> None:
        self._tables = tables
        self._reach = reach
        self._open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket, path = WebSocket(scope, receive, send), PATH.fullmatch(own_path(scope))
        if path is None:
            await socket.close()
            return
        await socket.accept()
        self._open += 1
        try:
            with suppress(WebSocketDisconnect):
                try:
                    await self._serve(socket, path[1])
                except Refusal as refusal:
                    why = refusal.message.data()
                    await _send(socket, {"type": "closed", "status": status_of(refusal), "message": why})
                    await socket.close()
        finally:
            self._open -= 1

    async def _serve(self, socket: WebSocket, table_id: str) -> None:
        limits = self._tables.services.limits
        if self._open > limits.connections:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("too-many-connections", limit=limits.connections))
        try:
            hello = schema.read(forms.Hello, _parsed(await asyncio.wait_for(_receive(socket), PATIENCE_SECONDS)))
        except TimeoutError:
            raise Denied(HTTPStatus.REQUEST_TIMEOUT, Message("too-slow", seconds=PATIENCE_SECONDS)) from None
        table = await self._tables.find(table_id)
        caller = table.caller(map(digest, hello.tokens))
        table.require_sight(caller)
        # Spectators get half of the places, so that they can never keep a player out.
        room = limits.connections_per_table if caller.members else limits.connections_per_table // 2
        if len(table.devices) >= room:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("too-many-connections", limit=room))

        device = Device(set(caller.digests), hello.name if caller.invited else "", seen=0 if hello.paced else None)
        table.join(device)
        writing = asyncio.create_task(_write(socket, self._reach, table, device, hello))
        reading = asyncio.create_task(_read(socket, self._tables, table, device))
        endings: list[BaseException | None] = []
        try:
            done, _ = await asyncio.wait((writing, reading), return_when=asyncio.FIRST_COMPLETED)
            endings = [task.exception() for task in done]
        finally:
            writing.cancel()
            reading.cancel()
            lost = any(
                isinstance(each, WebSocketDisconnect) and each.code not in NORMAL_CLOSE_CODES for each in endings
            )
            table.leave(device, cleanly=not lost)
        for ending in filter(None, endings):
            raise ending


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    content: bytes = message.get("bytes") or (message.get("text") or "").encode()
    return content


def _parsed(content: bytes) -> Json:
    message = records.parse(content)
    if not isinstance(message, dict):
        raise Refusal(Message("wrong-type", expected="object"))
    return message


async def _send(socket: WebSocket, message: ServerMessage) -> None:
    await socket.send_text(to_json(message).decode())


async def _read(socket: WebSocket, tables: TableRegistry, table: Table, device: Device) -> None:
    commands = Commands(tables, table, device, visitor_of(socket.scope))
    allowance = Allowance(tables.services.limits.messages_per_second, tables.services.clock)
    while True:
        content = await _receive(socket)
        allowance.spend()  # no page sends this fast, so past it the socket is closed
        reply: Reply = {"type": "reply", "id": None, "status": HTTPStatus.OK}
        try:
            message = _parsed(content)
            number = message.pop("id", None)
            reply["id"] = number if isinstance(number, int) and number.bit_length() < 53 else None
            if result := await commands.run(forms.read_command(message)):
                reply = cast(Reply, {**reply, **result})
        except Refusal as refusal:
            reply["status"], reply["message"] = status_of(refusal), refusal.message.data()
        device.tell(reply)


async def _write(socket: WebSocket, reach: Reach, table: Table, device: Device, hello: forms.Hello) -> None:
    """The state goes before a reply, so a page has the result of its command by the time that it is answered."""
    log_from = min(hello.log_from, len(table.state.log))
    while True:
        await device.called.wait()
        device.called.clear()
        while device.behind or device.news:
            if table.deleted:
                raise no_such_table()
            if device.behind:
                device.behind = False
                caller = table.caller(device.digests)
                unsent, log_from = log_from, len(table.state.log)
                # Kept in a variable, each state would live until the next, and burden the garbage collector.
                await _send(socket, snapshots.whole(table, caller, reach, unsent, hello.legal_data))
            else:
                await _send(socket, device.news.popleft())
