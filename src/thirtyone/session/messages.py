"""What a page and its session say besides the table service's messages, and how all is read."""

from typing import TypeVar

import msgspec
from msgspec import field
from msgspec.json import Decoder

from thirtyone.tables.asking import Request
from thirtyone.tables.requests import AtTable, Question
from thirtyone.words.refusal import Refusal
from thirtyone.words.wire import Reply

T = TypeVar("T")


class Greeting(Request):
    """It begins a stay at a table. The token travels here because a URL would be logged."""

    token: str = ""
    build: str | None = field(default=None, name="edition")
    """Its name on the wire can't change: it is how an open page learns that it is outdated."""
    code: str = ""
    """Needed only where the carrier names no table."""
    is_aside: bool = False
    """As a `Viewer`'s."""


class Ping(Request):
    pass


class Pong(Reply):
    pass


class Outdated(Reply):
    """The page's scripts are from another build."""


Opening = Greeting | Question
Staying = AtTable | Ping
OPENING: Decoder[Opening] = Decoder(Opening)
STAYING: Decoder[Staying] = Decoder(Staying)
QUESTION: Decoder[Question] = Decoder(Question)


def read(decoder: Decoder[T], data: bytes) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("refused.notUnderstood", cause=str(error)[:200]) from None
