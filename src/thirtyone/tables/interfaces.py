"""What is handed to the table service, so that it can run anywhere."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol, TypeVar

from thirtyone.engine import View
from thirtyone.tables.results import Result

T = TypeVar("T")


class Stored(NamedTuple):
    """A table as it is kept."""

    state: bytes
    game: int
    record: str


class StoredCount(NamedTuple):
    code: str
    games: int


class StorageError(Exception):
    pass


class Storage(Protocol):
    """Any call may raise `StorageError`."""

    async def load(self, code: str) -> Stored | None: ...

    async def save(
        self, code: str, stored: Stored, before: Stored | None, result: Result | None
    ) -> None:
        """Returns once the table is safe, and the result of a game that has just ended.

        `before` is what was last stored, if anything was.
        """

    async def results(self, code: str) -> list[Result]: ...

    async def record(self, code: str, game: int) -> str: ...

    async def tables_of(self, key: str) -> list[StoredCount]:
        """Every table that may hold a game of this browser's. It reads all that is stored."""


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """An asyncio event loop is one."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object]) -> Alarm: ...


Lane = Literal["review", "load"]


class Workers(Protocol):
    """Where slow work runs. Work in one lane never waits behind work in another."""

    async def run(self, lane: Lane, work: Callable[[], T]) -> T: ...


class OwnBot(Protocol):
    """An author's bot."""

    async def move(self, seat_key: str, view: View, record: str) -> str | None:
        """`None` if it failed. Each seat of each game has a `seat_key` of its own."""
