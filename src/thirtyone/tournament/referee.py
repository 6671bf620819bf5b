"""Speaks to the process of one author's bot, and says when that bot has forfeited."""

import json
import os
import pickle
import select
import signal
import subprocess
import sys
from contextlib import suppress
from time import monotonic

from thirtyone.bots.authored import BotFile
from thirtyone.engine import View
from thirtyone.tournament import contestant

# Sets of text keep one order, so that a seed repeats; and each bot has one core.
_SETTINGS = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
_TOO_SLOW = "ran out of time"
_GRACE_SECONDS = 3.0


class Forfeit(Exception):
    def __init__(self, cause: str, detail: str) -> None:
        self.cause, self.detail = cause, detail


class Referee:
    def __init__(self, file: BotFile, seconds: float) -> None:
        self._file, self._seconds = file, seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._game: pickle.Pickler | None = None
        self._has_loaded = False
        self._endless_load: Forfeit | None = None

    def begin(self, seed: int) -> None:
        """Have the file run afresh, for a new game."""
        if self._endless_load:
            raise Forfeit(*self._endless_load.args)
        if not self._process or self._process.poll() is not None:
            self._start()
        assert self._process and self._process.stdin
        pickle.dump(None if self._game else (self._file, self._seconds), self._process.stdin)
        self._game = pickle.Pickler(self._process.stdin)
        try:
            self._ask(seed, max(self._seconds, contestant.LOADING_SECONDS))
        except Forfeit as forfeit:
            failed = Forfeit("would not load", forfeit.detail)
            if forfeit.cause == _TOO_SLOW and not self._has_loaded:
                self._endless_load = failed  # It is not waited for in every game.
            raise failed from None
        self._has_loaded = True

    def __call__(self, view: View) -> str:
        return self._ask(view, self._seconds)

    def __del__(self) -> None:
        self._stop()

    def _start(self) -> None:
        self._stop()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-B", "-m", contestant.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _SETTINGS,
            start_new_session=True,
        )

    def _ask(self, request: int | View, seconds: float) -> str:
        process = self._process
        assert self._game and process and process.stdin and process.stdout
        late = monotonic() + seconds
        with suppress(OSError):
            self._game.dump(request)
            process.stdin.flush()
        # A bot with an alarm of its own may have put off the one that would end its process.
        patience = seconds + _GRACE_SECONDS
        is_heard = sys.platform == "win32" or select.select([process.stdout], [], [], patience)[0]
        line = process.stdout.readline() if is_heard else b""
        if line.startswith(b'"'):
            return str(json.loads(line))
        if line.startswith(b"["):
            forfeit = Forfeit(*json.loads(line))
            if forfeit.cause == "ran out of memory":
                self._stop()
            raise forfeit
        last_words = (line + process.stdout.read() if line else b"").decode(errors="replace")
        self._stop()
        ours = (contestant.OUR_FOLDER, "<frozen")
        frames = [each for each in last_words.splitlines() if each.startswith("  File")][::-1]
        where = "".join(f"{each}\n" for each in frames if not any(our in each for our in ours))
        if monotonic() >= late:
            raise Forfeit(_TOO_SLOW, f"{where}The limit is {seconds:g} s.")
        raise Forfeit("exited", f"{where}Its process ended without an answer.")

    def _stop(self) -> None:
        """With any processes that the bot has started."""
        if process := self._process:
            with suppress(OSError), process:
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
        self._process = self._game = None
