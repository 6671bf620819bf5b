"""How the simulator's functions are compiled."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from thirtyone.sim.cache import folder, is_sound, seal

try:
    import numba
    from numba.core.caching import FunctionCache
    from numba.extending import register_jitable
except Exception as error:  # A broken LLVM library raises OSError, among others.
    raise ImportError(f"Numba won't load: {error}") from None

F = TypeVar("F", bound=Callable[..., Any])
_njit: Any = numba.njit

# Nothing here allocates: all memory is in records made by the caller. So reference counts,
# which would cost more than the game itself, are turned off.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


class _SealedCache(FunctionCache):
    """Numba runs whatever its files hold, so a damaged one is dropped, and compiled again."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)  # type: ignore[no-untyped-call]
        self._own_files = f"*.{function.__name__}-*.nb[ic]"

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        for path in Path(self.cache_path).glob(self._own_files):
            if not is_sound(path):
                path.unlink(missing_ok=True)
        return super().load_overload(sig, target_context)  # type: ignore[no-untyped-call]

    def save_overload(self, sig: Any, data: Any) -> None:
        super().save_overload(sig, data)  # type: ignore[no-untyped-call]
        for path in Path(self.cache_path).glob(self._own_files):
            seal(path)


def inner(function: F) -> F:
    """Callable only from compiled code."""
    return cast(F, _njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inline(function: F) -> F:
    """The same, for a small step of a hot loop."""
    return cast(F, _njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS))


def shared(function: Callable[..., Any]) -> None:
    """Let compiled code call a function of plain Python, which stays as it is."""
    register: Any = register_jitable
    register(no_cpython_wrapper=True, **_OPTIONS)(function)


def entry(function: F) -> F:
    """Callable from Python, cached on disk, and running without the interpreter's lock."""
    config: Any = numba.config
    theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder())
    try:
        compiled = _njit(function, nogil=True, **_OPTIONS)
        compiled._cache = _SealedCache(function)  # What `cache=True` does, with our own class.
        return cast(F, compiled)
    finally:
        config.CACHE_DIR = theirs
