"""Which seat a record's WHO stands for."""

import re
import unicodedata

from thirtyone.engine.text import BadInput, quoted
from thirtyone.record.syntax import LONGEST_LABEL, plain_form

_STRAIGHTENED = str.maketrans("‘’‛ʼ“”„‐‑–—", "''''\"\"\"----")


class Labels:
    """A name as it is spelled comes first, so names that only look alike are still told apart."""

    def __init__(self, names: list[str]) -> None:
        self._count = len(names)
        self._spelled: dict[str, list[int]] = {}
        self._alike: dict[str, list[int]] = {}
        for seat, name in enumerate(map(plain_form, names)):
            self._spelled.setdefault(name, []).append(seat)
            self._alike.setdefault(_look(name), []).append(seat)

    def seat(self, label: str) -> int:
        """`label` is in plain form."""
        if numbered := re.fullmatch(r"seat (\d{1,3})", label):
            seats = [int(numbered[1])]
        else:
            seats = self._spelled.get(label) or self._alike.get(_look(label), [])
        if not seats or seats[0] >= self._count:
            raise BadInput(f"Nobody at this table is called {quoted(label)}.")
        if len(seats) > 1:
            raise BadInput(f"Several players are called {quoted(label)}. Write 'seat {seats[0]}'.")
        return seats[0]


def _look(name: str) -> str:
    """The same for every way that keyboards and editors have of writing a name."""
    if len(name) > LONGEST_LABEL:
        return name  # Normalizing a long run of accents takes quadratic time.
    return unicodedata.normalize("NFD", name).translate(_STRAIGHTENED)
