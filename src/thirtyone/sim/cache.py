"""Where compiled code is kept, and how damage to it is noticed."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent.parent
_SETTING = "THIRTYONE_CACHE"
_OUR_FOLDERS = "[0-9a-f]" * 16
_CODE = "*_" + "[0-9a-f]" * 40
_OUR_FILES = ("ready", "used", "hands-*.npy*", _CODE, f"{_CODE}/*.py3*.nb[ic]*")
_IN_USE_SECONDS = 86_400
"""Two installed versions may share a cache, so the folder of one that ran this lately is kept."""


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
        return _claim(Path(home, name))
    except (OSError, RuntimeError):
        # With nowhere to keep it, it is compiled for this run, and shared with child processes.
        os.environ[_SETTING] = tempfile.mkdtemp(prefix="thirtyone-")
        atexit.register(shutil.rmtree, os.environ[_SETTING], ignore_errors=True)
        return _claim(Path(os.environ[_SETTING], name))


def has_compiled_code() -> bool:
    return any(folder().glob("*/*.nbc"))


def seal(path: Path) -> None:
    """Keep a checksum beside a file. Damaged code or tables would be used without complaint."""
    with suppress(OSError):
        Path(f"{path}.sum").write_bytes(_checksum(path))


def is_sound(path: Path) -> bool:
    try:
        return Path(f"{path}.sum").read_bytes() == _checksum(path)
    except OSError:
        return False


def _checksum(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def _claim(path: Path) -> Path:
    """Make this version's folder, see that it can be written, and clear those of older versions."""
    path.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=path).close()
    (path / "used").touch()
    for other in path.parent.glob(_OUR_FOLDERS):
        with suppress(OSError):
            if other != path and _is_ours(other) and not _is_in_use(other):
                shutil.rmtree(other)  # It follows no link.
    return path


def _is_ours(path: Path) -> bool:
    """The cache may be set to a folder that holds other things, so a name is not proof."""
    ours = {found for pattern in _OUR_FILES for found in path.glob(pattern)}
    return bool(ours) and ours == set(path.rglob("*"))


def _is_in_use(path: Path) -> bool:
    mark = path / "used"
    return mark.exists() and time.time() - mark.stat().st_mtime < _IN_USE_SECONDS
