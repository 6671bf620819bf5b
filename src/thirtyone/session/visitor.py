"""Who has come, and what they may do. The carrier says so."""

import hashlib
import re
from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from thirtyone.tables.people import Key
from thirtyone.tables.requests import Question, Record, Results, Survey
from thirtyone.words.refusal import Refusal

_TOKEN = re.compile("[0-9a-f]{32,64}")


@dataclass(frozen=True)
class Visitor:
    key: Key | None
    """With none, they must prove a token."""
    address: str | None
    """What the limits count them by. With none, they meet no limits."""
    only_table: str | None = None

    @classmethod
    def owner(cls, key: Key) -> Self:
        return cls(key, address=None)

    @classmethod
    def stranger(cls, address: str) -> Self:
        return cls(None, address)

    @classmethod
    def leader(cls, key: Key, code: str) -> Self:
        """The page of the browser that runs a shared table."""
        return cls(key, address=None, only_table=code.upper())

    @classmethod
    def guest(cls, key: Key, code: str) -> Self:
        return cls(key, address=key, only_table=code.upper())

    def key_by(self, token: str) -> Key:
        return self.key or key_of(token)

    def confined(self, question: Question) -> Question:
        """A guest can ask only about games, and only of their own table, whichever they name."""
        if self.only_table is None:
            return question
        if not isinstance(question, Record | Results | Survey):
            raise Refusal("refused.guestOnly")
        return replace(question, code=self.only_table)


def key_of(token: str) -> Key:
    """Only this hash is kept, so a copy of the database gives nobody a seat."""
    if not _TOKEN.fullmatch(token):
        raise Refusal("refused.notUnderstood", cause="token")
    return hashlib.sha256(token.encode()).hexdigest()[:32]
