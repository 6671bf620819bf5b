"""Keeps the process of one author's bot, and says when that bot has forfeited."""

from collections.abc import Callable

from thirtyone.arena.child import Child, Ended
from thirtyone.bots.authored import BotFile
from thirtyone.engine import View
from thirtyone.tournament import contestant
from thirtyone.tournament.contestant import OUT_OF_MEMORY, Forfeit

_LOADING_SECONDS = 20.0
_TOO_SLOW = "ran out of time"


class Referee:
    def __init__(self, file: BotFile, seconds: float) -> None:
        self._file, self._seconds = file, seconds
        self._child: Child | None = None
        self._has_loaded = False
        self._endless_load: Forfeit | None = None

    def begin(self, seed: int) -> None:
        """Have the file run afresh, for a new game."""
        if self._endless_load:
            raise Forfeit(*self._endless_load.args)
        seconds = max(self._seconds, _LOADING_SECONDS)
        try:
            if not (self._child and self._child.is_running):
                self._child = Child(has_own_group=True)
                self._ask(contestant.enter, self._file, seconds)
            self._ask(contestant.begin, seed, seconds)
        except Forfeit as forfeit:
            failed = Forfeit("would not load", forfeit.detail)
            if forfeit.cause == _TOO_SLOW and not self._has_loaded:
                self._endless_load = failed  # It is not waited for in every game.
            raise failed from None
        self._has_loaded = True

    def __call__(self, view: View) -> str:
        return self._ask(contestant.move, view, self._seconds)

    def _ask(self, work: Callable[..., str], given: object, seconds: float) -> str:
        assert self._child
        try:
            return self._child.call(work, given, seconds=seconds, goes_on=work is contestant.move)
        except Ended as ended:
            if ended.is_late:
                raise Forfeit(_TOO_SLOW, f"{ended.where}The limit is {seconds:g} s.") from None
            raise Forfeit("exited", f"{ended.where}Its process ended without an answer.") from None
        except Forfeit as forfeit:
            if forfeit.cause == OUT_OF_MEMORY:
                self._child.stop()
            raise
