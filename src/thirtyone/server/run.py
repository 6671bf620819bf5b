"""Starts the server, says where it is, and stops it cleanly."""

import asyncio
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn

from thirtyone.bots.authored import BotFile
from thirtyone.engine.text import BadInput
from thirtyone.server import network
from thirtyone.server.app import make_app
from thirtyone.server.bot_process import BotProcess
from thirtyone.server.database import Database
from thirtyone.server.guard import SECURITY_HEADERS
from thirtyone.server.limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES, Limits
from thirtyone.server.site import Site, checked_public_url
from thirtyone.server.sockets import DirectProtocol
from thirtyone.server.store import Store
from thirtyone.server.tunnel import Tunnel
from thirtyone.server.workers import Threads
from thirtyone.tables.interfaces import StorageError
from thirtyone.tables.service import TableService
from thirtyone.words.refusal import Refusal

_SWEEP_SECONDS = 30.0
_EVERY_ADDRESS = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Options:
    data: Path
    host: str = "127.0.0.1"
    port: int | None = None
    lan: bool = False
    public_url: str | None = None
    at_home: bool = False
    """Started as a bare `thirtyone`: open the browser, and let its lobby invite the household."""


class Server(uvicorn.Server):
    def __init__(self, options: Options, own_bots: Mapping[str, BotProcess]) -> None:
        self._options = options
        self._site: Site = Site(
            Tunnel(self._listen_for_tunnel, lambda: self._site.tell_pages()),
            options.public_url and checked_public_url(options.public_url),
            names={options.host.lower()},
        )
        self._store, self._threads = Store(Database(options.data)), Threads()
        self._service = TableService(
            self._store, asyncio.get_running_loop(), self._threads, own_bots
        )
        self._listener = network.listen_on(options.host, options.port)
        self._port: int = self._listener.getsockname()[1]
        super().__init__(
            uvicorn.Config(
                make_app(self._service, self._site, Limits()),
                ws=DirectProtocol,
                ws_max_size=4 * MAX_MESSAGE_BYTES,
                ws_per_message_deflate=False,
                ws_ping_interval=10,
                ws_ping_timeout=10,
                timeout_graceful_shutdown=2,
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                headers=SECURITY_HEADERS,
                proxy_headers=options.public_url is not None,
            )
        )

    async def serve_tables(self) -> None:
        sweeper = asyncio.create_task(self._keep_sweeping())
        try:
            await self.serve([self._listener])
        finally:
            sweeper.cancel()
            self._service.tables.close()
            await self._store.close()

    async def _keep_sweeping(self) -> None:
        """Idle tables leave memory, and very old ones the disk."""
        tables = self._service.tables
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            tables.sweep()
            with suppress(StorageError):
                await self._store.forget_old_tables(spare=list(tables.rooms))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        options, site = self._options, self._site
        here = network.web_address(
            "127.0.0.1" if options.host in _EVERY_ADDRESS else options.host, self._port
        )
        if options.host in _EVERY_ADDRESS:
            self._share(network.home_address())
        elif not network.is_loopback(self._listener.getsockname()[0]):
            self._share(options.host)
        elif options.lan:
            await self._open_to_home()
        where = f"{site.public_url}, by way of {here}" if site.public_url else here
        print(f"Thirty-One is at {where}  (Ctrl-C stops it; every game is kept)", flush=True)
        if options.at_home:
            site.open_to_home = self._open_to_home
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._threads.is_closing = True
        # Pages hear nothing of this, so that after a restart they report the link as lost.
        self._site.watchers.clear()
        self._site.tunnel.close()
        await super().shutdown(sockets)

    async def _open_to_home(self) -> None:
        address = network.home_address()
        if address is None:
            raise Refusal("refused.noNetwork")
        try:
            listener = network.listen_on(address, self._port)
        except BadInput:
            raise Refusal("refused.cannotListen", port=self._port) from None
        await self._also_serve(listener)
        self._share(address)

    async def _listen_for_tunnel(self) -> int:
        listener = network.listen_on("127.0.0.1", 0)
        await self._also_serve(listener)
        return int(listener.getsockname()[1])

    async def _also_serve(self, listener: socket.socket) -> None:
        # Starting up again adds the new socket, but forgets the old ones.
        earlier = self.servers
        await super().startup([listener])
        self.servers += earlier

    def _share(self, address: str | None) -> None:
        if address and not self._site.public_url:
            import segno

            self._site.shared_url = network.web_address(address, self._port)
            print(f"On a phone on the same network, scan this or open {self._site.shared_url}")
            with suppress(UnicodeError):
                segno.make_qr(self._site.shared_url).terminal(compact=True, border=2)
            sys.stdout.flush()


def serve(options: Options, bot_files: Mapping[str, BotFile]) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    _allow_many_sockets()
    own_bots = {name: BotProcess(name, file, options.data) for name, file in bot_files.items()}
    # A collection stops every table, so small ones are frequent and full ones rare.
    gc.set_threshold(3000, 5, 2000)
    asyncio.run(_serve(options, own_bots))


async def _serve(options: Options, own_bots: Mapping[str, BotProcess]) -> None:
    server = Server(options, own_bots)
    # uvicorn raises the signal again once it has stopped, which would skip closing the database.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    await server.serve_tables()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MAX_CONNECTIONS if hard < 0 else min(hard, 2 * MAX_CONNECTIONS)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
