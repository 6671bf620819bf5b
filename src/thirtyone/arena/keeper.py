"""Sees that no process which a bot starts outlives the process that the bot runs in.

That process can't see to it itself, as it may crash, hang or be killed. So it forks: one half does
the work, and the other, its keeper, only waits to clear up. This needs a system that can fork.
"""

import ctypes
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread

_PR_SET_CHILD_SUBREAPER = 36


def go_on_under_a_keeper(lifeline: int) -> None:
    """Returns in a new process, which is killed once the pipe `lifeline` is written to or closed."""
    if sys.platform == "linux":
        # Orphans then become the keeper's children, even those that have left its group.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    if not (worker := os.fork()):
        os.close(lifeline)
        return
    try:
        for sent_to_a_whole_group in (signal.SIGHUP, signal.SIGTERM):
            signal.signal(sent_to_a_whole_group, signal.SIG_IGN)
        os.closerange(0, 2)  # The caller learns of the worker's end when these pipes close.
        Thread(target=_kill_when_told, args=(worker, lifeline), daemon=True).start()
        while os.wait()[0] != worker:
            pass
        # Each death hands the keeper the next generation.
        while killed := [pid for pid in _children() if _kill(pid)]:
            for pid in killed:
                os.waitpid(pid, 0)
        if os.getpgrp() == os.getpid():
            os.killpg(0, signal.SIGKILL)  # Outside Linux, the group is all that can be found.
    finally:
        os._exit(0)


def _kill_when_told(worker: int, lifeline: int) -> None:
    os.read(lifeline, 1)
    _kill(worker)


def _kill(pid: int) -> bool:
    try:
        os.kill(pid, signal.SIGKILL)
    except OSError:
        return False
    return True


def _children() -> list[int]:
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):  # It may have ended meanwhile.
            # The parent is the second field after the name, which may itself hold brackets.
            if int((process / "stat").read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(process.name))
    return found
