"""Copes with standard streams that are closed, or can't be written."""

import os
import sys
from pathlib import Path


def fill_closed_streams() -> None:
    """Opened in this order, each gets its own number back, and child processes have it too."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            stream = Path(os.devnull).open(mode, encoding="utf-8")  # noqa: SIM115
            os.set_inheritable(stream.fileno(), True)
            setattr(sys, name, stream)


def drop_stuck_output() -> bool:
    """Was there output that can't be written? Python would complain of it again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return True
    return False
