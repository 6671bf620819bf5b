"""Where compiled code is kept, and getting it ready without making anyone wait."""

import atexit
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent.parent
_SETTING = "THIRTYONE_CACHE"
_COMPILE = "import numba; from thirtyone.bots.compiled.games import compile_all; compile_all()"


class Unavailable(ValueError):
    def __init__(self, cause: object) -> None:
        super().__init__(
            f"The expert and the coach need Numba, which won't load on this computer ({cause})."
        )


@cache
def folder() -> Path:
    """Numba misses a change to a function in another file, so all the source names the folder."""
    stamp = hashlib.sha256(sys.version.encode())
    numba = find_spec("numba")
    sources = [p for part in ("engine", "bots", "sim") for p in (_PACKAGE / part).rglob("*.py")]
    for path in [*sorted(sources), *([Path(numba.origin)] if numba and numba.origin else [])]:
        stamp.update(f"{path}{path.stat().st_mtime_ns}".encode() + path.read_bytes())
    name = stamp.hexdigest()[:16]
    try:
        home = os.environ.get(_SETTING) or user_cache_path("thirtyone", appauthor=False)
        return _writable(Path(home, name))
    except (OSError, RuntimeError):
        # With nowhere to keep it, it is compiled for this run, and shared with child processes.
        os.environ[_SETTING] = tempfile.mkdtemp(prefix="thirtyone-")
        atexit.register(shutil.rmtree, os.environ[_SETTING], ignore_errors=True)
        return _writable(Path(os.environ[_SETTING], name))


def is_compiled() -> bool:
    return (folder() / "ready").exists()


def compile_apart(announce: bool = False) -> None:
    """Compiling holds the interpreter's lock for long spells, so another process does it."""
    if is_compiled():
        return
    if announce and sys.stderr.isatty():
        print(
            "Compiling the search. This takes half a minute, the first time only.", file=sys.stderr
        )
    done = subprocess.run(
        [sys.executable, "-P", "-c", _COMPILE],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise Unavailable((done.stderr.strip() or "it was stopped").splitlines()[-1])


def _writable(path: Path) -> Path:
    path.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=path).close()
    return path
