"""How the simulator's functions are compiled."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast

from thirtyone.sim.cache import folder, is_sound, seal

try:
    import numba
    from numba.extending import register_jitable
except Exception as error:  # A broken LLVM library raises OSError, among others.
    raise ImportError(f"Numba won't load: {error}") from None

F = TypeVar("F", bound=Callable[..., Any])
_numba: Any = numba
_register: Any = register_jitable


def inner(function: F) -> F:
    """Compiled where compiled code calls it."""
    return cast(F, _register(error_model="numpy")(function))


def inline(function: F) -> F:
    """The same, for a small step of a hot loop."""
    return cast(F, _register(error_model="numpy", forceinline=True)(function))


def shared(function: Callable[..., Any]) -> None:
    """Let compiled code call a function of plain Python, which stays as it is."""
    inner(function)


def entry(function: F) -> F:
    """Callable from Python with one set of types, cached on disk, and run without Python's lock."""
    # NUMBA_CACHE_DIR would also move the caches of the program that imports us.
    theirs, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, str(folder())
    try:
        compiled = _numba.njit(function, cache=True, nogil=True, error_model="numpy")
    finally:
        _numba.config.CACHE_DIR = theirs

    is_loaded = False

    @wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal is_loaded
        if is_loaded:
            return compiled(*arguments)
        # Numba runs whatever its files hold, so a damaged one is dropped, and compiled again.
        for path in _files_of(function):
            if not is_sound(path):
                path.unlink(missing_ok=True)
        result = compiled(*arguments)
        for path in _files_of(function):
            seal(path)
        is_loaded = True
        return result

    return cast(F, call)


def _files_of(function: Callable[..., Any]) -> list[Path]:
    return [*folder().glob(f"*/*{function.__name__}*.nb[ic]")]
