"""How much one visitor may ask. A classroom shares one address, so these are generous.

docs/hosting.md lists them.
"""

from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from msgspec.json import Decoder

from thirtyone.session import messages
from thirtyone.tables.coaching import MAX_RECORD_BYTES
from thirtyone.tables.requests import (
    Consult,
    FindTables,
    NewTable,
    Puzzle,
    Question,
    Record,
    Results,
    Review,
    Survey,
)
from thirtyone.words.refusal import Busy, Refusal

MAX_MESSAGE_BYTES = 4096
# A record travels in base 64.
MAX_LARGE_BYTES = {"score": 16_384} | dict.fromkeys(
    ("review", "judge", "weighround", "recap"), MAX_RECORD_BYTES * 4 // 3 + MAX_MESSAGE_BYTES
)
MAX_BRACKETS = 64
MAX_MESSAGES_AT_ONCE = 200
MAX_REVIEWS_WAITING = 40
MAX_CONNECTIONS = 10_000
MAX_CONNECTIONS_PER_ADDRESS = 1000
GREETING_SECONDS = 10.0
_ADDRESSES_REMEMBERED = 50_000

T = TypeVar("T")
Now = Callable[[], float]
LongWork = Review | Puzzle | Consult | FindTables


class TokenBucket:
    """So many at once, refilled at a steady rate."""

    def __init__(self, now: Now, burst: int, per_second: float) -> None:
        self._now, self._burst, self._per_second = now, burst, per_second
        self._left, self._at = float(burst), now()

    def has(self, amount: int = 1) -> bool:
        now = self._now()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        return self._left >= amount

    def spend(self, amount: int = 1) -> bool:
        allowed = self.has(amount)
        self._left -= amount * allowed
        return allowed


class PerAddress:
    def __init__(self, now: Now, burst: int, per_second: float) -> None:
        self._terms = now, burst, per_second
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()

    def __getitem__(self, address: str) -> TokenBucket:
        self._buckets.setdefault(address, TokenBucket(*self._terms))
        self._buckets.move_to_end(address)
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            self._buckets.popitem(last=False)
        return self._buckets[address]


class Usage:
    """What is counted across sessions."""

    def __init__(self, now: Now) -> None:
        self.now = now
        self.new_tables = PerAddress(now, burst=300, per_second=1 / 10)
        self.wrong_codes = PerAddress(now, burst=60, per_second=1 / 10)
        self.reviews = PerAddress(now, burst=60, per_second=1 / 3)
        self.positions = PerAddress(now, burst=200, per_second=2)
        self.surveys = PerAddress(now, burst=2000, per_second=20)
        self.connections: Counter[str] = Counter()
        self.all_connections = self.reviews_waiting = 0


class Quota:
    """What one session may use. Each method may raise `Refusal`, though an owner's never do."""

    greeting_seconds: float | None = None

    def read(self, decoder: Decoder[T], data: bytes, kind: str = "") -> T:
        return messages.read(decoder, data)

    def count_message(self, waiting: int) -> None:
        pass

    def count_hint(self) -> None:
        pass

    def check_guess(self, is_right: bool) -> None:
        pass

    @contextmanager
    def question(self, question: Question) -> Iterator[None]:
        yield

    @contextmanager
    def connection(self) -> Iterator[None]:
        yield


class LimitedQuota(Quota):
    greeting_seconds = GREETING_SECONDS

    def __init__(self, usage: Usage, address: str) -> None:
        self._usage, self._address = usage, address
        self._messages = TokenBucket(usage.now, MAX_MESSAGES_AT_ONCE, per_second=50)
        self._hints = TokenBucket(usage.now, burst=30, per_second=2)
        self._records = TokenBucket(usage.now, burst=10, per_second=1)

    def read(self, decoder: Decoder[T], data: bytes, kind: str = "") -> T:
        if len(data) > (most := most_bytes(kind)):
            raise Refusal("refused.tooLarge", most=most)
        if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
            raise Refusal("refused.tooDeep")
        return super().read(decoder, data)

    def count_message(self, waiting: int) -> None:
        if not self._messages.spend() or waiting > MAX_MESSAGES_AT_ONCE:
            raise Busy("refused.tooManyMessages")

    def count_hint(self) -> None:
        if not self._hints.spend():
            raise Busy("refused.tooManyHints")

    def check_guess(self, is_right: bool) -> None:
        guesses = self._usage.wrong_codes[self._address]
        # Past the limit, a right code is refused like a wrong one, or guessing would still work.
        if not (guesses.has() if is_right else guesses.spend()):
            raise Busy("refused.tooManyGuesses")

    @contextmanager
    def question(self, question: Question) -> Iterator[None]:
        usage, is_long = self._usage, isinstance(question, LongWork)
        if isinstance(question, NewTable) and not usage.new_tables[self._address].spend():
            raise Busy("refused.tooManyTables")
        if isinstance(question, Record | Results) and not self._records.spend():
            raise Busy("refused.tooManyMessages")
        if isinstance(question, Survey) and not usage.surveys[self._address].spend(
            1 + len(question.games)
        ):
            raise Busy("refused.tooManyMessages")
        buckets = usage.positions if isinstance(question, Consult) else usage.reviews
        if is_long and (
            not buckets[self._address].spend() or usage.reviews_waiting >= MAX_REVIEWS_WAITING
        ):
            raise Busy("refused.coachBusy")
        usage.reviews_waiting += is_long
        try:
            yield
        finally:
            usage.reviews_waiting -= is_long

    @contextmanager
    def connection(self) -> Iterator[None]:
        usage, address = self._usage, self._address
        if usage.all_connections >= MAX_CONNECTIONS:
            raise Busy("refused.serverFull")
        if usage.connections[address] >= MAX_CONNECTIONS_PER_ADDRESS:
            raise Busy("refused.tooManyPages")
        usage.all_connections += 1
        usage.connections[address] += 1
        try:
            yield
        finally:
            usage.all_connections -= 1
            usage.connections[address] -= 1
            if not usage.connections[address]:
                del usage.connections[address]


def most_bytes(kind: str) -> int:
    """Of a question that is carried alone, and is said to be of this kind."""
    return MAX_LARGE_BYTES.get(kind, MAX_MESSAGE_BYTES)
