"""Gets the search ready in the background."""

import threading

from thirtyone.bots.expert import Expert
from thirtyone.bots.styles import HARD
from thirtyone.engine import Move, View
from thirtyone.engine.text import BadInput

GETTING_READY = "The coach is getting ready. The first time, that takes half a minute."


class WarmUp:
    def __init__(self) -> None:
        self.done = threading.Event()
        self.failure: BadInput | None = None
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
