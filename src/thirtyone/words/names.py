"""What a person may be called, so that everyone can see who is who."""

import re
import unicodedata
from collections.abc import Iterable

from thirtyone.words.languages import catalogues
from thirtyone.words.phrases import is_unsafe
from thirtyone.words.refusal import Refusal

MAX_NAME = 24
# Joiners, variation selectors, and the letters and symbols that are drawn as nothing.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


def likeness(name: str) -> str:
    """The same for any two names that look the same."""
    seen = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).replace("’", "'")
    return " ".join(seen.casefold().split())


def checked_name(typed: str, taken: Iterable[str]) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not name:
        raise Refusal("refused.noName")
    if len(name) > MAX_NAME:
        raise Refusal("refused.longName", most=MAX_NAME)
    if any(map(is_unsafe, name)):
        raise Refusal("refused.controlInName")
    seen = likeness(name)
    if all(unicodedata.category(character)[0] in "MZ" for character in seen):
        raise Refusal("refused.blankName")
    if any(seen == likeness(words["you"]) for words in catalogues().values()):
        raise Refusal("refused.nameIsYou", name=name)
    if seen in map(likeness, taken):
        raise Refusal("refused.nameTwice", name=name)
    return name


def checked_names(typed: Iterable[str]) -> list[str]:
    names: list[str] = []
    for name in typed:
        names.append(checked_name(name, names))
    return names
