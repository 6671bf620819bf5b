"""What the writer and the reader agree on."""

import re
import sys

from thirtyone.words.phrases import is_unsafe

TITLE = "Thirty-One record"
VERSION = 1
MAX_BYTES = 16_000_000
TOO_LARGE = f"A record can be {MAX_BYTES // 1_000_000} MB at most, and this is larger."

QUOTED_NAME = r'"((?:[^"\\]|\\.)*)"'
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-f]{1,6})\}|(.))", re.IGNORECASE)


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
    raise ValueError('In a name, a backslash starts \\\\, \\" or a code like \\u{1b}.')


def plain_form(text: str) -> str:
    """Text as the reader compares it, with no regard to case, commas or spacing."""
    return " ".join(text.casefold().replace(",", " ").split())
