"""What a page and the server say besides the table service's messages, and how all is read."""

import hashlib
import re
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request

from thirtyone.server.limits import MAX_BRACKETS, MAX_MESSAGE_BYTES
from thirtyone.server.tunnel import Status
from thirtyone.tables.asking import Request as Message
from thirtyone.tables.replies import Part, Reply
from thirtyone.tables.requests import AtTable, Question
from thirtyone.tables.state import Key
from thirtyone.words.refusal import Refusal

T = TypeVar("T")
_TOKEN = re.compile("[0-9a-f]{32,64}")


class Greeting(Message):
    """A socket's first message. The token travels here because a URL would be logged."""

    token: str
    edition: str | None = None


class Hello(Message):
    """The greeting of a page from release 1.0, which can only be asked to reload."""

    token: str


class Ping(Message):
    pass


class Pong(Reply):
    pass


class Outdated(Reply):
    """The page's scripts are from another edition."""


class TunnelShown(Part):
    status: Status
    url: str | None
    is_installed: bool
    system: str


class Reach(Reply):
    """Where this server can be reached, as one page is told it."""

    shared_url: str | None
    is_public: bool
    can_open: bool
    """To the home network."""
    is_far: bool
    """This page came through the tunnel."""
    tunnel: TunnelShown | None
    """Only for a page that may open and close it."""


GREETING: msgspec.json.Decoder[Greeting | Hello] = msgspec.json.Decoder(Greeting | Hello)
AT_TABLE: msgspec.json.Decoder[AtTable | Ping] = msgspec.json.Decoder(AtTable | Ping)
QUESTION: msgspec.json.Decoder[Question] = msgspec.json.Decoder(Question)


def read(decoder: msgspec.json.Decoder[T], data: bytes, most: int = MAX_MESSAGE_BYTES) -> T:
    if len(data) > most:
        raise Refusal("refused.tooLarge", most=most)
    if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise Refusal("refused.tooDeep")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("refused.notUnderstood", cause=str(error)[:200]) from None


async def body_of(request: Request, most: int) -> bytes:
    """A request's body, given up on as soon as it is too long."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise Refusal("refused.tooLarge", most=most)
    except ClientDisconnect:
        raise Refusal("refused.cutOff") from None
    return bytes(body)


def key_of(token: str) -> Key:
    """Only this hash is kept, so a copy of the database gives nobody a seat."""
    if not _TOKEN.fullmatch(token):
        raise Refusal("refused.notUnderstood", cause="token")
    return hashlib.sha256(token.encode()).hexdigest()[:32]
