"""The card game Thirty-One. The public names are these and those in docs/library.md."""

import os
import sys

# `python -m` looks in the current folder first, where a pupil's random.py would replace Python's.
if sys.argv[:1] == ["-m"] and sys.path[0] == os.getcwd():  # noqa: PTH109, SIM102
    if sys.orig_argv[-len(sys.argv)].removeprefix("-m") == __name__:
        sys.path.append(sys.path.pop(0))

from thirtyone.engine import Card, Event, Game, IllegalMove, Move, Result, Rules, View, score

__all__ = ["Card", "Event", "Game", "IllegalMove", "Move", "Result", "Rules", "View", "score"]
