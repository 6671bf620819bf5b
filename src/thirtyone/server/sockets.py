"""Carries a session over a WebSocket."""

import asyncio
import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from thirtyone.server.addresses import Addresses, visitor_of
from thirtyone.session.reception import Reception
from thirtyone.session.session import Carrier, Session

MAX_UNSENT_BYTES = 512 * 1024
_LAST_WORDS_SECONDS = 5.0


class _Outbox:
    """Putting never waits, so a slow page holds nobody up."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._unsent = 0
        self._deadline: asyncio.Timeout | None = None

    def put(self, data: bytes) -> None:
        self._unsent += len(data)
        if self._unsent <= MAX_UNSENT_BYTES:
            self._queue.put_nowait(data)
        else:
            # It has stopped reading. If it ever wakes, it connects again and gets a fresh view.
            self._give_up_in(0)

    def close(self) -> None:
        self._queue.put_nowait(None)
        self._give_up_in(_LAST_WORDS_SECONDS)

    async def send_all(self, socket: WebSocket) -> None:
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with asyncio.timeout(None) as self._deadline:
                while data := await self._queue.get():
                    await socket.send_text(data.decode())
                    self._unsent -= len(data)
                await socket.close()
        self._deadline = None

    def _give_up_in(self, seconds: float) -> None:
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)
            self._deadline = None


async def carry(socket: WebSocket, reception: Reception, addresses: Addresses) -> None:
    await socket.accept()
    outbox = _Outbox()
    carrier = Carrier(outbox.put, outbox.close, socket.path_params["code"])
    session = Session(reception, visitor_of(socket), carrier)

    async def listen() -> None:
        while (message := await socket.receive())["type"] == "websocket.receive":
            session.hear(message.get("bytes") or (message.get("text") or "").encode())
        session.close()

    def tell_reach() -> None:
        session.tell(addresses.reach_for(socket))

    listening = asyncio.create_task(listen())
    addresses.watchers.add(tell_reach)
    try:
        await outbox.send_all(socket)
    finally:
        addresses.watchers.discard(tell_reach)
        listening.cancel()
        session.close()


def is_worth_logging(record: logging.LogRecord) -> bool:
    """uvicorn closes a socket whose text isn't UTF-8, and would log a traceback each time."""
    return not (record.exc_info and isinstance(record.exc_info[1], UnicodeDecodeError))
