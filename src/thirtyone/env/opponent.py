"""A bot that an environment makes from its name or file, for one game."""

import random
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from thirtyone.bots import create
from thirtyone.bots.authored import BotFile, seed_generators
from thirtyone.engine import View

T = TypeVar("T")


class Opponent:
    """A bot needn't be fit to pickle: its copy is made anew, and shown the same views."""

    def __init__(self, origin: str | BotFile, seed: int, seen: tuple[View, ...] = ()) -> None:
        self._origin, self._seed, self._seen = origin, seed, list[View]()
        self._generators: Any = None
        if isinstance(origin, BotFile):
            self._bot = self._with_own_generators(origin.fresh)
        else:
            self._bot = create(origin, seed)
        for view in seen:
            self(view)

    def __call__(self, view: View) -> str:
        self._seen.append(view)
        if isinstance(self._origin, BotFile):
            return self._with_own_generators(lambda: self._bot(view))
        return self._bot(view)

    def __reduce__(self) -> tuple[object, ...]:
        return Opponent, (self._origin, self._seed, tuple(self._seen))

    def _with_own_generators(self, work: Callable[[], T]) -> T:
        """The learner draws on the global ones too, and neither may disturb the other."""
        learners = _generators()
        if self._generators:
            _restore(*self._generators)
        else:
            seed_generators(self._seed % 2**32)
        try:
            return work()
        finally:
            self._generators = _generators()
            _restore(*learners)


def _generators() -> tuple[Any, Any]:
    return random.getstate(), np.random.get_state(legacy=False)


def _restore(pythons: Any, numpys: Any) -> None:
    random.setstate(pythons)
    np.random.set_state(numpys)
