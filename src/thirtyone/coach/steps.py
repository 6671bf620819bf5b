"""Long work that pauses often, so that several can take turns, and one can be dropped."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")
Steps = Generator[None, None, T]


def finish(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        return cast(T, finished.value)
