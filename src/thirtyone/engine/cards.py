"""The 52 cards, and how typed cards are read."""

from collections.abc import Iterable
from itertools import product

from thirtyone.engine.text import BadInput, Word, quoted

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_POINTS = dict(zip(RANKS, (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11), strict=True))
# An emoji suit is the plain symbol and a variation selector, which is dropped.
_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")


class Card(Word):
    """A card, such as `Card("10H")` or `Card("t♥")`. It equals its text, `"10H"`."""

    __slots__ = ("number", "points", "rank", "suit")
    rank: str
    suit: str
    points: int
    number: int
    """Its place in `DECK`: by rank, then by suit."""

    def __new__(cls, text: str) -> "Card":
        if isinstance(text, str):
            plain = text.strip().upper().translate(_TO_LETTERS).replace("T", "10")
            if plain in _BY_TEXT:
                return _BY_TEXT[plain]
        raise BadInput(f"{quoted(text)} is not a card. Write a rank and a suit, like 10H or AS.")

    @property
    def symbol(self) -> str:
        """The card as people print it: `10♥`."""
        return self.rank + SUIT_SYMBOLS[self.suit]


DECK = tuple(
    Card._define(rank + suit, rank=rank, suit=suit, points=_POINTS[rank], number=number)
    for number, (rank, suit) in enumerate(product(RANKS, SUITS))
)
_BY_TEXT = {str(card): card for card in DECK}

Cards = str | Iterable[str]


def parse_cards(cards: Cards) -> tuple[Card, ...]:
    """Read text such as `"AS, k♠ 4h"`, or any collection of cards."""
    if isinstance(cards, str):
        cards = cards.replace(",", " ").split()
    elif not isinstance(cards, Iterable):
        raise BadInput(f"{quoted(cards)} is not a list of cards. Write them like 'AS KS 4H'.")
    return tuple(card if isinstance(card, Card) else Card(card) for card in cards)


def parse_hand(cards: Cards) -> tuple[Card, ...]:
    hand = parse_cards(cards)
    if len(hand) != 3:
        raise BadInput(f"A hand is three cards, not {len(hand)}.")
    return hand
