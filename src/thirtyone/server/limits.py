"""How much one client may ask. A classroom shares one address, so these are generous.

docs/hosting.md lists them.
"""

from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address
from time import monotonic

from starlette.requests import HTTPConnection

from thirtyone.words.refusal import Busy

MAX_MESSAGE_BYTES = 4096
MAX_BRACKETS = 64
MAX_SHEET_BYTES = 16_384
MAX_REVIEWS_WAITING = 40
MAX_UNSENT_BYTES = 512 * 1024
MAX_CONNECTIONS = 10_000
MAX_CONNECTIONS_PER_ADDRESS = 1000
HELLO_SECONDS = 10.0
_ADDRESSES_REMEMBERED = 50_000


class Allowance:
    """So many at once, refilled at a steady rate."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._at = float(burst), monotonic()

    def has_any(self) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        return self._left >= 1

    def spend(self) -> bool:
        allowed = self.has_any()
        self._left -= allowed
        return allowed


class PerAddress:
    def __init__(self, burst: int, per_second: float) -> None:
        self._terms = burst, per_second
        self._allowances: OrderedDict[str, Allowance] = OrderedDict()

    def __getitem__(self, address: str) -> Allowance:
        self._allowances.setdefault(address, Allowance(*self._terms))
        self._allowances.move_to_end(address)
        if len(self._allowances) > _ADDRESSES_REMEMBERED:
            self._allowances.popitem(last=False)
        return self._allowances[address]


class Limits:
    def __init__(self) -> None:
        self.new_tables = PerAddress(burst=300, per_second=1 / 10)
        self._wrong_codes = PerAddress(burst=60, per_second=1 / 10)
        self._reviews = PerAddress(burst=60, per_second=1 / 3)
        self._connections: Counter[str] = Counter()
        self._total = self._reviews_waiting = 0

    @staticmethod
    def for_messages() -> Allowance:
        return Allowance(burst=200, per_second=50)

    @staticmethod
    def for_hints() -> Allowance:
        return Allowance(burst=30, per_second=2)

    def guess_checker(self, address: str) -> Callable[[bool], None]:
        def check(is_right: bool) -> None:
            guesses = self._wrong_codes[address]
            # Past the limit, a right code is refused like a wrong one, or guessing would still work.
            if not (guesses.has_any() if is_right else guesses.spend()):
                raise Busy("refused.tooManyGuesses")

        return check

    @contextmanager
    def review(self, address: str) -> Iterator[None]:
        if not self._reviews[address].spend() or self._reviews_waiting >= MAX_REVIEWS_WAITING:
            raise Busy("refused.coachBusy")
        self._reviews_waiting += 1
        try:
            yield
        finally:
            self._reviews_waiting -= 1

    @contextmanager
    def connection(self, address: str) -> Iterator[None]:
        if self._total >= MAX_CONNECTIONS:
            raise Busy("refused.serverFull")
        if self._connections[address] >= MAX_CONNECTIONS_PER_ADDRESS:
            raise Busy("refused.tooManyPages")
        self._total += 1
        self._connections[address] += 1
        try:
            yield
        finally:
            self._total -= 1
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]


def client_address(request: HTTPConnection) -> str:
    """One home has a whole IPv6 /64, so that counts as one address."""
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
