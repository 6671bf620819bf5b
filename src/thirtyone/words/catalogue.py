"""A sentence as a code with values, and its English from the catalogue that the page reads too.

docs/architecture.md describes the catalogue's form. `web/js/words.js` is this file's twin.
"""

import json
import re
from dataclasses import dataclass
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from thirtyone.words.phrases import listing

ENGLISH = Path(__file__).parent.parent / "web/words/en.json"
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
_MOST_NAMED = 3

Entry = str | dict[str, Any]


@dataclass(frozen=True, slots=True)
class Phrase:
    code: str
    values: dict[str, Any]

    def words(self, bus: bool = False) -> str:
        return _render(entry_for(self.code), self.values | {"bus": bus})

    def __str__(self) -> str:
        return self.words()


def phrase(code: str, /, **values: object) -> Phrase:
    return Phrase(code, values)


def entry_for(code: str) -> Entry:
    entry: Entry = reduce(getitem, code.split("."), _catalogue())
    return entry


@cache
def _catalogue() -> Any:
    # Not every console has curly quotes.
    return json.loads(ENGLISH.read_text(encoding="utf-8").replace("’", "'"))


def _render(entry: Entry, values: dict[str, Any]) -> str:
    while isinstance(entry, dict):
        fitting = [case for case in _cases_of(values[entry["?"]]) if case in entry]
        entry = entry[fitting[0] if fitting else "other"]
    return PLACEHOLDER.sub(lambda found: _formed(values[found[1]], found[2], values["bus"]), entry)


def _cases_of(value: object) -> list[str]:
    """The cases that fit a value, the closest first. In a list of players, the reader is `None`."""
    if isinstance(value, list):
        if None in value and len(value) <= _MOST_NAMED:
            return ["you" if len(value) == 1 else "you-and"]
        return [{0: "none", 1: "one"}.get(len(value), "other")]
    if value is None or isinstance(value, bool):
        return [json.dumps(value)]
    return [_plain(value), "one" if value == 1 else "other"]


def _formed(value: Any, form: str | None, bus: bool) -> str:
    match form and form.lower():
        case None:
            return value.words(bus) if isinstance(value, Phrase) else _plain(value)
        case "who" if len(value) > _MOST_NAMED:
            text = _formed(len(value), "players", bus)
        case "who" | "and" | "or" as kind:
            names = [str(entry_for("terms.you")) if name is None else name for name in value]
            text = listing(names, "or" if kind == "or" else "and")
        case "card":
            text = _render(
                entry_for("terms.card"), {"rank": value[:-1], "suit": value[-1], "bus": bus}
            )
        case term:
            text = _render(entry_for(f"terms.{term}"), {"value": value, "bus": bus})
    return text if form and form.islower() else text[:1].upper() + text[1:]


def _plain(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)
