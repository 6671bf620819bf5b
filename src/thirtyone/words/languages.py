"""The page's languages: one for each file beside the English catalogue."""

import html
import json
from functools import cache
from typing import Any

from thirtyone.words.catalogue import ENGLISH


@cache
def catalogues() -> dict[str, Any]:
    paths = sorted(ENGLISH.parent.glob("*.json"))
    return {path.stem: json.loads(path.read_bytes()) for path in paths}


def languages_attribute() -> str:
    """For `<html>`, so that a page can offer them all and load only one."""
    names = {code: words["terms"]["language"] for code, words in catalogues().items()}
    return f'data-languages="{html.escape(json.dumps(names))}"'
