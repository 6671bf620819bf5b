"""Accepts connections, and meters them before uvicorn parses a byte.

uvicorn has no setting for either, so it is given an event loop whose server is ours. All of this
is asyncio's own interface: a loop, a server, a protocol and a transport.
"""

import asyncio
import socket
import sys
from collections.abc import Callable, Coroutine
from typing import Any, cast

from websockets.exceptions import InvalidState

from thirtyone.session.limits import TokenBucket

SOCKET_BYTES_AT_ONCE = 64 * 1024
SOCKET_BYTES_PER_SECOND = 4 * 1024
_LINGER_SECONDS = 5.0
_RETRY_SECONDS = 0.05

if sys.platform == "win32":
    from asyncio import ProactorEventLoop as _UsualLoop
else:
    from asyncio import SelectorEventLoop as _UsualLoop


class Listeners:
    """Stands for an `asyncio.Server`, but a socket to listen on can be added at any time."""

    def __init__(self) -> None:
        self.sockets: list[socket.socket] = []
        self.on_closing: Callable[[], None] = lambda: None
        self._make_protocol: asyncio.Future[Callable[[], asyncio.Protocol]] = asyncio.Future()
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        self.sockets.append(listener)
        self._spawn(self._keep_accepting(listener))

    def serve(self, make_protocol: Callable[[], asyncio.Protocol]) -> None:
        self._make_protocol.set_result(make_protocol)

    def close(self) -> None:
        self.on_closing()
        for task in self._tasks:
            task.cancel()

    async def wait_closed(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _keep_accepting(self, listener: socket.socket) -> None:
        """On Windows, asyncio's own server stops listening when one connection fails."""
        with listener:
            make_protocol = await self._make_protocol
            while True:
                try:
                    connection, _ = await asyncio.get_running_loop().sock_accept(listener)
                    self._spawn(self._connect(connection, _Meter(make_protocol())))
                    await asyncio.sleep(0)
                except OSError:
                    await asyncio.sleep(_RETRY_SECONDS)  # We may be out of file descriptors.

    async def _connect(self, connection: socket.socket, meter: asyncio.Protocol) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(lambda: meter, connection)
        except OSError:
            connection.close()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


class Loop(_UsualLoop):
    listeners: Listeners

    async def create_server(self, protocol_factory: Any, *_: Any, **__: Any) -> Any:
        self.listeners.serve(protocol_factory)
        return self.listeners


class _Meter(asyncio.Protocol):
    """Stands between a transport and its protocol, and is each of them to the other.

    Pings and empty frames never reach the app, so a WebSocket's bytes are counted here.
    """

    def __init__(self, protocol: asyncio.Protocol) -> None:
        self._protocol, self._loop = protocol, asyncio.get_running_loop()
        self._bucket: TokenBucket | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.connection_made(cast(asyncio.Transport, self))

    def data_received(self, data: bytes) -> None:
        if self._bucket and not self._bucket.spend(len(data)):
            return self._transport.abort()
        try:
            return self._protocol.data_received(data)
        except InvalidState:  # A second bad frame, behind the one that closed the socket.
            return self.close()

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def connection_lost(self, error: Exception | None) -> None:
        self._protocol.connection_lost(error)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()

    def set_protocol(self, protocol: asyncio.Protocol) -> None:
        """HTTP has given way to a WebSocket."""
        self._protocol = protocol
        self._bucket = TokenBucket(self._loop.time, SOCKET_BYTES_AT_ONCE, SOCKET_BYTES_PER_SECOND)

    def close(self) -> None:
        """A transport closes once all is sent, which for a page that never reads is never."""
        self._transport.close()
        if self._bucket and self._transport.get_write_buffer_size():
            self._loop.call_later(_LINGER_SECONDS, self._drop_unsent)

    def _drop_unsent(self) -> None:
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)
