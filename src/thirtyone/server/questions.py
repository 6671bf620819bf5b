"""Carries one question over HTTP, and its reply back."""

import asyncio

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from thirtyone.server.addresses import visitor_of
from thirtyone.session.limits import LongWork, most_bytes
from thirtyone.session.messages import QUESTION
from thirtyone.session.reception import Reception
from thirtyone.tables.replies import Refused
from thirtyone.words.refusal import Refusal
from thirtyone.words.wire import Reply, encode


async def answer(request: Request, reception: Reception) -> Response:
    visitor, kind = visitor_of(request), request.path_params["kind"]
    quota = reception.quota_for(visitor)
    data = await _body_of(request, most_bytes(kind))
    question = quota.read(QUESTION, data, kind)
    answering = reception.answer(visitor, request.headers.get("x-token", ""), quota, question)
    if isinstance(question, LongWork):
        return respond(await _while_awaited(asyncio.create_task(answering), request))
    return respond(await answering)


def respond(reply: Reply) -> Response:
    status = (429 if reply.busy else 400) if isinstance(reply, Refused) else 200
    return Response(encode(reply), status, {"Cache-Control": "no-store"}, "application/json")


async def _body_of(request: Request, most: int) -> bytes:
    """No more is read once it is too long."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                break
    except ClientDisconnect:
        raise Refusal("refused.cutOff") from None
    return bytes(body)


async def _while_awaited(work: asyncio.Task[Reply], request: Request) -> Reply:
    # With the body read, all that can still come is word that the page has gone.
    leaving = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise Refusal("refused.cutOff")
        return work.result()
    finally:
        work.cancel()
        leaving.cancel()
