"""Small pieces of English for the terminal, and text that is safe to show."""

import unicodedata
from collections.abc import Sequence

from thirtyone.engine.scoring import Appraisal

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
BUS_PLACES = ("stairs", "front", "middle", "back")
# Persian spelling and family emoji need these two, and they can't disturb other text.
_JOINERS = "\u200c\u200d"
_UNSAFE_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def listing(items: Sequence[str], last: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def score_words(hand: Appraisal) -> str:
    suits = {SUIT_NAMES[card.suit] for card in hand.counting}
    return f"{hand.score} {f'in {suits.pop()}' if len(suits) == 1 else 'for three of a kind'}"


def bus_place(held: int) -> str:
    return BUS_PLACES[min(held, len(BUS_PLACES) - 1)]


def is_unsafe(character: str) -> bool:
    """Could it move a cursor, break a line or turn the text around it backwards?"""
    return unicodedata.category(character) in _UNSAFE_CATEGORIES and character not in _JOINERS


def printable(text: str) -> str:
    return "".join("\ufffd" if is_unsafe(character) else character for character in text)
