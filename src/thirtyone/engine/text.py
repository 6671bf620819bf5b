"""What cards and moves have in common: each is its own text."""

import reprlib
from typing import Any, NoReturn, Self

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 40


class BadInput(ValueError):
    """The fault is in what was given, and the message names it. Any other `ValueError` is a bug."""


def quoted(value: object) -> str:
    """Bad input as an error may show it: short, and with control characters escaped."""
    return _short.repr(value)


class Word(str):
    """An unchangeable string with named facts, so that `"knock" in view.legal_moves` works."""

    __slots__ = ()

    @classmethod
    def _define(cls, text: str, **facts: object) -> Self:
        word = str.__new__(cls, text)
        for name, fact in facts.items():
            object.__setattr__(word, name, fact)
        return word

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"A {type(self).__name__} can't be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"A {type(self).__name__} can't be changed.")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"
