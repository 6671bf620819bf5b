"""How the simulator's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from thirtyone.sim.cache import Unavailable, folder

try:
    import numba
except Exception as error:  # A broken LLVM library raises OSError, among others.
    raise Unavailable(error) from None

F = TypeVar("F", bound=Callable[..., Any])
_njit: Any = numba.njit

# Nothing here allocates: all memory is in records made by the caller. So reference counts,
# which would cost more than the game itself, are turned off.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """Callable only from compiled code."""
    return cast(F, _njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inline(function: F) -> F:
    """The same, for a small step of a hot loop."""
    return cast(F, _njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS))


def entry(function: F) -> F:
    """Callable from Python, cached on disk, and running without the interpreter's lock."""
    config: Any = numba.config
    theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder())
    try:
        return cast(F, _njit(function, cache=True, nogil=True, **_OPTIONS))
    finally:
        config.CACHE_DIR = theirs
