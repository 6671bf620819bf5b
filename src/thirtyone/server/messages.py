"""What pages send, besides a table's actions, and how all of it is read."""

import hashlib
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct, field
from starlette.requests import ClientDisconnect, Request

from thirtyone.engine import Rules
from thirtyone.server.limits import MAX_BRACKETS, MAX_MESSAGE_BYTES
from thirtyone.tables.actions import AnyAction, HeadStartPennies
from thirtyone.tables.minds import Minds
from thirtyone.tables.state import Key, Refusal, Settings, State
from thirtyone.tables.table import Table

T = TypeVar("T")
Token = Annotated[str, Meta(pattern=r"^[0-9a-f]{32,64}\Z")]


class Message(Struct, tag=str.lower, rename="camel", forbid_unknown_fields=True):
    pass


class Hello(Message):
    """The first message. The token travels here because a URL would be logged."""

    token: Token
    edition: str | None = None


class Ping(Message):
    pass


class Hint(Message):
    pass


class RecordWish(Message):
    token: Token
    game: Annotated[int, Meta(ge=1, le=10**9)]


class NewTable(Message):
    token: Token
    people: list[str] = field(default_factory=list)
    bots: list[str] = field(default_factory=list)
    rules: Rules = field(default_factory=Rules)
    settings: Settings = field(default_factory=Settings)
    head_starts: list[HeadStartPennies] = field(default_factory=list)
    """By seat: the people, and then the bots."""
    start: bool = False
    lesson: bool = False

    def table(self, minds: Minds) -> Table:
        key = key_of(self.token)
        table = Table("", State(key, self.rules, self.settings, scripted=self.lesson))
        try:
            for name in self.people:
                table.add_person(name, key)
        except ValueError as error:
            raise Refusal(str(error)) from None
        for bot in self.bots:
            table.add_bot(minds.checked(bot))
        for seat, pennies in zip(table.state.seats, self.head_starts, strict=False):
            seat.head_start = pennies
        if self.start:
            table.start_game()
        return table


HELLO = msgspec.json.Decoder(Hello)
AT_TABLE: msgspec.json.Decoder[AnyAction | Ping | Hint] = msgspec.json.Decoder(
    AnyAction | Ping | Hint
)
RECORD_WISH = msgspec.json.Decoder(RecordWish)
NEW_TABLE = msgspec.json.Decoder(NewTable)


def read(decoder: msgspec.json.Decoder[T], data: bytes, most: int = MAX_MESSAGE_BYTES) -> T:
    if len(data) > most:
        raise Refusal(f"A message can be {most} bytes at most.")
    if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise Refusal("That message is nested too deeply.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(f"The server didn't understand that: {str(error)[:200]}") from None


async def read_request(
    decoder: msgspec.json.Decoder[T], request: Request, most: int = MAX_MESSAGE_BYTES
) -> T:
    return read(decoder, await body_of(request, most), most)


async def body_of(request: Request, most: int) -> bytes:
    """A request's body, given up on as soon as it is too long."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise Refusal(f"That is too large: the most is {most:,} bytes.")
    except ClientDisconnect:
        raise Refusal("The request was cut off.") from None
    return bytes(body)


def key_of(token: str) -> Key:
    """Only this hash is kept, so a copy of the database gives nobody a seat."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
