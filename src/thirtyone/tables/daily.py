"""The daily deal. Every release must give a date the same cards, so nothing here may change."""

import hashlib

from thirtyone.engine import DECK, Card, Game, Rules

RULES = Rules(pennies=1)
BOTS = ("expert", "expert")
FIRST_DEALER = len(BOTS)


def deck(date: str, round_number: int) -> list[Card]:
    def place(card: Card) -> bytes:
        return hashlib.sha256(f"Thirty-One {date} {round_number} {card}".encode()).digest()

    return sorted(DECK, key=place)


def deal(game: Game, date: str) -> None:
    """Each seat has its three cards of the deck, whoever else is still in."""
    cards = deck(date, len(game.rounds) + 1)
    hands = [
        None if held is None else cards[3 * seat : 3 * seat + 3]
        for seat, held in enumerate(game.pennies)
    ]
    game.deal(hands=hands, upcard=cards[3 * len(hands)])


def prepare(game: Game, date: str) -> None:
    """Put the next card on top. It follows from the game alone, so the order survives a restart."""
    cards, dealt = deck(date, len(game.rounds)), 3 * len(game.names) + 1
    stock = set(game.rounds[-1].stock)
    game.source.stack([card for card in cards[dealt:] + cards[:dealt] if card in stock][:1])
