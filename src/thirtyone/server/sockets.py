"""A page's connection to its table."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from thirtyone.server import messages
from thirtyone.server.finding import find_room
from thirtyone.server.limits import HELLO_SECONDS, MAX_OUTBOX, Limits, client_address
from thirtyone.server.page import edition
from thirtyone.tables.hall import Hall
from thirtyone.tables.presence import Viewer
from thirtyone.tables.room import Room
from thirtyone.tables.snapshot import refusal_message
from thirtyone.tables.state import Busy, Refusal

_PONG = b'{"type":"pong"}'
_OUTDATED = b'{"type":"outdated"}'
_GOODBYE_SECONDS = 1.0


class ClosingProtocol(WebSocketsSansIOProtocol):
    """uvicorn closes a socket once all is sent, which for a page that never reads is never."""

    async def run_asgi(self) -> None:
        await super().run_asgi()
        if self.transport.get_write_buffer_size():
            self.transport.abort()


class Connection:
    """Each socket has its own outbox and sender, so a slow one holds up nobody else."""

    def __init__(self, socket: WebSocket, hall: Hall, limits: Limits) -> None:
        self._socket, self._hall, self._limits = socket, hall, limits
        self._address = client_address(socket)
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    async def run(self) -> None:
        await self._socket.accept()
        self._sender = asyncio.create_task(self._send_all())
        listener = asyncio.create_task(self._listen())
        try:
            await asyncio.wait([self._sender, listener], return_when=asyncio.FIRST_COMPLETED)
            self._outbox.put_nowait(None)
            await asyncio.wait([self._sender], timeout=_GOODBYE_SECONDS)
        finally:
            self._sender.cancel()
            listener.cancel()
        with suppress(asyncio.CancelledError):
            await listener

    def _post(self, message: bytes) -> None:
        if self._outbox.qsize() < MAX_OUTBOX:
            self._outbox.put_nowait(message)
        else:
            # It has stopped reading. If it ever wakes, it connects again and gets a fresh view.
            self._sender.cancel()

    async def _send_all(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while message := await self._outbox.get():
                await self._socket.send_text(message.decode())
            await self._socket.close()

    async def _listen(self) -> None:
        try:
            with self._limits.connection(self._address):
                async with asyncio.timeout(HELLO_SECONDS):
                    hello = messages.read(messages.HELLO, await self._receive())
                if hello.edition not in (None, edition()):
                    return self._post(_OUTDATED)
                key = messages.key_of(hello.token)
                room = await find_room(self._socket, key, self._hall, self._limits)
                viewer = Viewer(key, self._post)
                try:
                    await room.enter(viewer)
                    await self._serve(room, viewer)
                finally:
                    room.leave(viewer)
        except Refusal as refusal:
            self._post(refusal_message(refusal, final=not isinstance(refusal, Busy)))
        except (WebSocketDisconnect, TimeoutError):
            pass

    async def _serve(self, room: Room, viewer: Viewer) -> None:
        allowance, hints = self._limits.for_messages(), self._limits.for_hints()
        while True:
            # Lets the senders run, or a burst would overflow the outboxes of pages that do read.
            await asyncio.sleep(0)
            data = await self._receive()
            if viewer not in room.presence.viewers:
                return
            if not allowance.spend():
                raise Busy("Too many messages at once.")
            try:
                message = messages.read(messages.AT_TABLE, data)
            except Refusal as refusal:
                self._post(refusal_message(refusal))
                continue
            if isinstance(message, messages.Ping):
                self._post(_PONG)
            elif not isinstance(message, messages.Hint):
                await room.act(viewer, message)
            elif hints.spend():
                await room.hint(viewer)
            else:
                self._post(refusal_message("Too many hints at once."))

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return bytes(message.get("bytes") or (message.get("text") or "").encode())
