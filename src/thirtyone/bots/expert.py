"""The bot that searches."""

import threading
from random import Random

from thirtyone.bots.styles import HARD
from thirtyone.engine import Move, View


class Expert:
    """Its effort is counted in samples, not seconds, so a seed repeats."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def __call__(self, view: View) -> Move:
        from thirtyone.bots.compiled.thinking import best_move

        return best_move(view, self._random.getrandbits(64))


class WarmUp:
    """Gets the search ready in the background."""

    def __init__(self) -> None:
        self.done = threading.Event()
        self.failure: ValueError | None = None
        self._thread = threading.Thread(target=self._load, daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    @property
    def is_ready(self) -> bool:
        return self.done.is_set() and self.failure is None

    def wait(self) -> None:
        self.start()
        self.done.wait()
        if self.failure:
            raise self.failure

    def expert_move(self, expert: Expert, view: View) -> Move:
        """Nobody waits for the compiler: until it is done, `hard` plays the expert's cards."""
        return expert(view) if self.is_ready else HARD(view)

    def _load(self) -> None:
        from thirtyone.sim.cache import Unavailable, compile_apart

        try:
            compile_apart()
            from thirtyone.bots.compiled.thinking import load_search

            load_search()
        except Exception as error:
            self.failure = error if isinstance(error, Unavailable) else Unavailable(error)
        finally:
            self.done.set()
