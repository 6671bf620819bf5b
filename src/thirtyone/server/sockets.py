"""Carries a page's requests to the table service over a WebSocket, and the replies back."""

import asyncio
from contextlib import suppress
from typing import Any, cast

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from thirtyone.server import messages
from thirtyone.server.limits import HELLO_SECONDS, MAX_UNSENT_BYTES, Limits, client_address
from thirtyone.server.page import edition
from thirtyone.server.site import Site
from thirtyone.tables.presence import Viewer
from thirtyone.tables.replies import Refused, Reply, encode
from thirtyone.tables.requests import Enter, Hint
from thirtyone.tables.service import TableService
from thirtyone.words.catalogue import phrase
from thirtyone.words.refusal import Busy, Refusal


class DirectProtocol(WebSocketsSansIOProtocol):
    """Hands the app its transport. Writing there never waits, so a slow page holds nobody up."""

    async def run_asgi(self) -> None:
        cast(Any, self.scope)["transport"] = self.transport
        await super().run_asgi()
        # A transport closes once all is sent, which for a page that never reads is never.
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message, at two system calls. Only a backlog needs that.
        if self.queue.empty():
            was_paused, self.read_paused = self.read_paused, True
            super().send_receive_event_to_app()
            self.read_paused = was_paused
        else:
            super().send_receive_event_to_app()


class Connection:
    def __init__(
        self, socket: WebSocket, service: TableService, site: Site, limits: Limits
    ) -> None:
        self._socket, self._service, self._site, self._limits = socket, service, site, limits
        self._transport: asyncio.Transport = socket.scope["transport"]
        self._address = client_address(socket)

    async def run(self) -> None:
        await self._socket.accept()
        try:
            with self._limits.connection(self._address):
                await self._greet()
        except Refusal as refusal:
            self._send(Refused.of(refusal, at_the_door=True))
        except (WebSocketDisconnect, TimeoutError):
            pass
        if not self._transport.get_write_buffer_size():
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close()

    async def _greet(self) -> None:
        async with asyncio.timeout(HELLO_SECONDS):
            greeting = messages.read(messages.GREETING, await self._receive())
        if isinstance(greeting, messages.Hello):
            why = str(phrase("refused.outdated"))
            return self._write(encode({"type": "refused", "why": why, "final": True}))
        if greeting.edition not in (None, edition()):
            return self._send(messages.Outdated())
        key = messages.key_of(greeting.token)
        viewer = Viewer(key, self._send, self._limits.guess_checker(self._address))
        try:
            await self._service.ask(viewer, Enter(self._socket.path_params["code"]))
            if self._service.has_entered(viewer):
                self._site.watchers.add(self._tell_reach)
                await self._serve(viewer)
        finally:
            self._site.watchers.discard(self._tell_reach)
            self._service.leave(viewer)

    async def _serve(self, viewer: Viewer) -> None:
        allowance, hints = self._limits.for_messages(), self._limits.for_hints()
        while True:
            data = await self._receive()
            if not self._service.has_entered(viewer):
                return
            if not allowance.spend():
                raise Busy("refused.tooManyMessages")
            try:
                request = messages.read(messages.AT_TABLE, data)
                if isinstance(request, Hint) and not hints.spend():
                    raise Busy("refused.tooManyHints")
            except Refusal as refusal:
                self._send(Refused.of(refusal))
                continue
            if isinstance(request, messages.Ping):
                self._send(messages.Pong())
            else:
                await self._service.ask(viewer, request)

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return bytes(message.get("bytes") or (message.get("text") or "").encode())

    def _tell_reach(self) -> None:
        self._send(self._site.reach_for(self._socket))

    def _send(self, reply: Reply) -> None:
        self._write(encode(reply))

    def _write(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            # It has stopped reading. If it ever wakes, it connects again and gets a fresh view.
            self._transport.abort()
        elif not self._transport.is_closing():
            self._transport.write(Frame(Opcode.TEXT, data).serialize(mask=False))
