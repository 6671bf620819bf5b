"""Carries a question to the table service over HTTP, and its one reply back."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from thirtyone.server import messages
from thirtyone.server.limits import MAX_MESSAGE_BYTES, MAX_SHEET_BYTES, Limits, client_address
from thirtyone.tables.coaching import MAX_RECORD_BYTES
from thirtyone.tables.presence import Viewer
from thirtyone.tables.replies import Refused, Reply, encode
from thirtyone.tables.requests import NewTable, Puzzle, Review
from thirtyone.tables.service import TableService
from thirtyone.words.refusal import Busy, Refusal

# A record travels in base 64.
_MOST_BYTES = {"score": MAX_SHEET_BYTES, "review": MAX_RECORD_BYTES * 4 // 3 + MAX_MESSAGE_BYTES}


async def answer(request: Request, service: TableService, limits: Limits) -> Response:
    most = _MOST_BYTES.get(request.path_params["kind"], MAX_MESSAGE_BYTES)
    question = messages.read(messages.QUESTION, await messages.body_of(request, most), most)
    address, replies = client_address(request), list[Reply]()
    key = messages.key_of(request.headers.get("x-token", ""))
    viewer = Viewer(key, replies.append, limits.guess_checker(address))
    if isinstance(question, NewTable) and not limits.new_tables[address].spend():
        raise Busy("refused.tooManyTables")
    if isinstance(question, Review | Puzzle):
        with limits.review(address):
            await _while_awaited(asyncio.create_task(service.ask(viewer, question)), request)
    else:
        await service.ask(viewer, question)
    return respond(replies[0])


def respond(reply: Reply) -> Response:
    status = (429 if reply.busy else 400) if isinstance(reply, Refused) else 200
    return Response(encode(reply), status, {"Cache-Control": "no-store"}, "application/json")


async def _while_awaited(work: asyncio.Task[None], request: Request) -> None:
    # With the body read, all that can still come is word that the page has gone.
    leaving = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise Refusal("refused.cutOff")
        work.result()
    finally:
        work.cancel()
        leaving.cancel()
