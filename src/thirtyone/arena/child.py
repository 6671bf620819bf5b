"""A process that runs calls for us and can be stopped: the one way to keep a bot out of ours.

A call is pickled to it, and what that returns or raises comes back as one line. If the process
runs out of time or crashes, Python's fault handler writes where it was, in place of that line.
"""

import faulthandler
import os
import pickle
import select
import signal
import subprocess
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from thirtyone.arena.keeper import go_on_under_a_keeper
from thirtyone.bots.failures import is_ours

T = TypeVar("T")
# Sets of text keep one order, so that a seed repeats; and each process has one core.
_SETTINGS = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
_GRACE_SECONDS = 3.0
_ANSWER = b"="
_LONGEST_LINE = 2**26


class Ended(Exception):
    """The process gave no answer, and is gone."""

    def __init__(self, is_late: bool, where: str) -> None:
        self.is_late, self.where = is_late, where


class Child:
    def __init__(self, has_own_group: bool = False) -> None:
        """Whatever it starts is stopped with it: on Linux always, and on macOS if it has a group."""
        self._talk: pickle.Pickler | None = None
        theirs, ours = os.pipe()
        self._lifeline = os.fdopen(ours, "wb", buffering=0)
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-B", "-m", __name__, str(theirs)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | _SETTINGS,
                start_new_session=has_own_group,
                pass_fds=() if sys.platform == "win32" else (theirs,),
            )
        finally:
            os.close(theirs)

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def call(
        self, work: Callable[..., T], *arguments: object, seconds: float = 0, goes_on: bool = False
    ) -> T:
        """Zero seconds is no limit. If it `goes_on`, what earlier calls held is not sent again."""
        requests, late = self._process.stdin, monotonic() + seconds
        assert requests
        with suppress(OSError):
            if not (self._talk and goes_on):
                pickle.dump(None, requests)
                self._talk = pickle.Pickler(requests)
            self._talk.dump((work, arguments, seconds))
            requests.flush()
        # A bot with an alarm of its own may have put off the one that would end its process.
        heard = self._hear(late + _GRACE_SECONDS if seconds else None)
        try:
            answer: T | Exception = pickle.loads(b64decode(heard[1:-1], validate=True))
        except (ValueError, EOFError, pickle.UnpicklingError):
            self.stop()
            lines = heard.decode(errors="replace").splitlines(True)
            frames = [line for line in lines if line.startswith("  File") and not is_ours(line[8:])]
            raise Ended(bool(seconds) and monotonic() >= late, "".join(frames[::-1])) from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _hear(self, deadline: float | None) -> bytes:
        """An answer, or else all that came before the process ended or the deadline passed."""
        assert self._process.stdout
        heard, pipe = bytearray(), self._process.stdout.fileno()
        while not (heard[:1] == _ANSWER and heard[-1:] == b"\n") and len(heard) < _LONGEST_LINE:
            if deadline and sys.platform != "win32":
                left = deadline - monotonic()
                if not select.select([pipe], [], [], max(left, 0))[0]:
                    break
            if not (more := os.read(pipe, 2**16)):
                break
            heard += more
        return bytes(heard)

    def kill(self) -> None:
        """From any thread. A call that is waiting then raises `Ended`."""
        with suppress(OSError, ValueError), self._lifeline:
            if sys.platform == "win32":
                self._process.kill()
            else:
                self._process.send_signal(signal.SIGCONT)  # A paused keeper would hear nothing.
                self._lifeline.write(b"!")  # Closing isn't enough if a fork of ours holds a copy.

    def stop(self) -> None:
        """It returns once the process is gone, with all that it started."""
        with suppress(OSError), self._process:
            self.kill()

    __del__ = stop


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the first process to act on.
    if sys.platform != "win32":
        go_on_under_a_keeper(int(sys.argv.pop()))
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable(answers)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGALRM, answers, False, chain=True)
        # The pipe must close when this process ends, whatever children it leaves.
        os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, answers.fileno()))
    while True:
        talk = pickle.Unpickler(requests)
        while request := talk.load():
            work, arguments, seconds = request
            _end_in(seconds, answers)
            try:
                answer = work(*arguments)
            except Exception as error:
                answer = error
            _end_in(0, answers)
            answers.write(_ANSWER + b64encode(pickle.dumps(answer)) + b"\n")
            answers.flush()


def _end_in(seconds: float, answers: Any) -> None:
    """Zero calls it off. It works even while a bot is inside one long operation."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)
    elif seconds:  # This starts a thread for each call, which is far slower.
        faulthandler.dump_traceback_later(seconds, exit=True, file=answers)
    else:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    try:
        _serve()
    finally:
        os._exit(0)  # A thread that a bot left must not keep it going.
