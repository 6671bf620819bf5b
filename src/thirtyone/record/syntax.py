"""What the writer and the reader agree on."""

import re
import sys

from thirtyone.engine.text import BadInput
from thirtyone.words.phrases import is_unsafe

TITLE = "Thirty-One record"
VERSION = 1
MAX_BYTES = 16_000_000
TOO_LARGE = f"A record can be {MAX_BYTES // 1_000_000} MB at most, and this is larger."
MAX_NAME = 10_000
MAX_LINE = 100_000
"""Room for the longest name with every character escaped."""
LONGEST_LABEL = 100
"""A longer name is written once, and its player then goes by seat."""

_ESCAPE = re.compile(r"\\(?:u\{([0-9a-f]{1,6})\}|(.))", re.IGNORECASE)


class RecordError(BadInput):
    """A record that is wrong. `line` is where, when one line is to blame."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"Line {line}: {cause}")
        self.line = line


def checked_name(name: str) -> str:
    if len(name) > MAX_NAME:
        raise RecordError(
            f"A name in a record can be {MAX_NAME:,} characters at most, not {len(name):,}."
        )
    return name


def quote(name: str) -> str:
    return '"' + "".join(map(_escape, name)) + '"'


def unquote(inside: str) -> str:
    return _ESCAPE.sub(_unescape, inside)


def _escape(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    return f"\\u{{{ord(character):x}}}" if is_unsafe(character) else character


def _unescape(escape: re.Match[str]) -> str:
    code, character = escape.groups()
    if character in ('"', "\\"):
        return str(character)
    if code and int(code, 16) <= sys.maxunicode:
        return chr(int(code, 16))
    raise BadInput('In a name, a backslash starts \\\\, \\" or a code like \\u{1b}.')


def plain_form(text: str) -> str:
    """Text as the reader compares it, with no regard to case, commas or spacing."""
    return " ".join(text.casefold().replace(",", " ").split())
