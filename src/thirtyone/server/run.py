"""Puts the server together, runs it, and stops it cleanly."""

import asyncio
import gc
import logging
import signal
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from thirtyone.bots.authored import BotFile
from thirtyone.server import network, sockets
from thirtyone.server.app import make_app
from thirtyone.server.bot_process import BotProcess
from thirtyone.server.database import Database
from thirtyone.server.guard import SECURITY_HEADERS
from thirtyone.server.listening import Listeners, Loop
from thirtyone.server.page import build_id
from thirtyone.server.sharing import Options, Sharing
from thirtyone.server.storage import SqliteStorage
from thirtyone.server.workers import Threads
from thirtyone.session.limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES
from thirtyone.session.reception import Reception
from thirtyone.tables.interfaces import OwnBot, StorageError
from thirtyone.tables.open_tables import OpenTables
from thirtyone.tables.service import TableService

_SWEEP_SECONDS = 30.0


def serve(
    data: Path, options: Options, bot_files: Mapping[str, BotFile], keep_days: int | None
) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(sockets.is_worth_logging)
    network.allow_sockets(2 * MAX_CONNECTIONS)
    own_bots = {name: BotProcess(name, file, data) for name, file in bot_files.items()}
    # A collection stops every table, so small ones are frequent and full ones rare.
    gc.set_threshold(3000, 5, 2000)
    loop = Loop()
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(_serve(loop, data, options, own_bots, keep_days))


async def _serve(
    loop: Loop, data: Path, options: Options, own_bots: Mapping[str, OwnBot], keep_days: int | None
) -> None:
    loop.listeners = Listeners()
    sharing = Sharing(options, loop.listeners)
    storage, threads = SqliteStorage(Database(data)), Threads()
    service = TableService(storage, loop, threads, own_bots)
    app = make_app(Reception(service, loop, build_id()), sharing.addresses)

    def begin_closing() -> None:
        threads.is_closing = True
        sharing.close()

    loop.listeners.on_closing = begin_closing
    sweeper = asyncio.create_task(_keep_sweeping(service.tables, storage, keep_days))
    try:
        sharing.open()
        # uvicorn raises the signal again once it has stopped, which would skip closing the database.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: None)
        await uvicorn.Server(_settings(app, options)).serve()
    finally:
        sweeper.cancel()
        service.tables.close()
        await storage.close()


def _settings(app: ASGIApp, options: Options) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws="websockets-sansio",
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


async def _keep_sweeping(tables: OpenTables, storage: SqliteStorage, keep_days: int | None) -> None:
    """Idle tables leave memory, and those that are no longer to be kept leave the disk."""
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        tables.sweep()
        with suppress(StorageError):
            await storage.forget_old_tables(list(tables.rooms), keep_days)
