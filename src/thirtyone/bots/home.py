"""Lets a bot find what lies beside it, in a process that it may share with other bots."""

import sys
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from types import ModuleType


class Home:
    """Python has one current folder and one module of a name, so a bot's are lent while it runs."""

    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._helpers: dict[str, ModuleType] = {}

    def __enter__(self) -> None:
        sys.path.append(self._folder)  # Last, or one pupil's random.py would be everyone's.
        self._hidden = {name: sys.modules[name] for name in self._helpers if name in sys.modules}
        sys.modules.update(self._helpers)
        self._module_count = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        if len(sys.modules) > self._module_count:
            new = list(sys.modules)[self._module_count :]
            self._helpers |= {name: sys.modules[name] for name in new if self._holds(name)}
        for name in self._helpers:
            sys.modules.pop(name, None)
        sys.modules.update(self._hidden)
        if self._folder in sys.path:
            del sys.path[-1 - sys.path[::-1].index(self._folder)]

    def _holds(self, name: str) -> bool:
        spec = getattr(sys.modules.get(name.partition(".")[0]), "__spec__", None)
        places = (spec.submodule_search_locations or [spec.origin]) if spec else []
        return any(place and str(Path(place).parent) == self._folder for place in places)


@cache
def home_in(folder: Path, version: Hashable) -> Home:
    """A helper is loaded once, but a cluster's worker lasts while its author changes it."""
    return Home(folder)
