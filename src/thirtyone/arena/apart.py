"""Plays batches in a child of a cluster's worker.

A Dask worker draws on the global random generator too, which would spoil a bot's seeded
games. And it may not use `multiprocessing`, so the child is spoken to through plain pipes.
"""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress

from thirtyone.arena.workers import PROCESS_ENDED, Contest, Outcome, play_here
from thirtyone.engine.text import BadInput

_per_thread = threading.local()


def play_batch_apart(contest: Contest[Outcome], games: range) -> Outcome:
    if contest.is_compiled:
        return contest.play(games)
    if not hasattr(_per_thread, "child"):
        command = [sys.executable, "-P", "-m", __name__]
        _per_thread.child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    child = _per_thread.child
    try:
        pickle.dump((contest, games), child.stdin)
        child.stdin.flush()
        answer: Outcome | Exception = pickle.load(child.stdout)
    except (EOFError, OSError):
        del _per_thread.child
        raise BadInput(PROCESS_ENDED) from None
    if isinstance(answer, Exception):
        raise answer
    return answer


def _serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    with suppress(EOFError, BrokenPipeError):
        while True:
            batch = pickle.load(sys.stdin.buffer)
            try:
                answer = play_here(*batch)
            except Exception as error:
                answer = error
            pickle.dump(answer, answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
