"""The daily deal. Every release must give a date the same cards, so nothing here may change."""

import hashlib
import zlib

from thirtyone.engine import DECK, Card, Game, Rules
from thirtyone.tables.script import Script

RULES = Rules(pennies=1)
BOTS = ("expert", "expert")


def deck(date: str, round_number: int) -> list[Card]:
    def place(card: Card) -> bytes:
        return hashlib.sha256(f"Thirty-One {date} {round_number} {card}".encode()).digest()

    return sorted(DECK, key=place)


class DailyDeal(Script):
    date: str
    first_dealer = len(BOTS)
    allows_help = False

    def __init__(self, date: str) -> None:
        self.date = date

    def deal(self, game: Game) -> None:
        """Each seat has its three cards of the deck, whoever else is still in."""
        cards = deck(self.date, len(game.rounds) + 1)
        hands = [
            None if held is None else cards[3 * seat : 3 * seat + 3]
            for seat, held in enumerate(game.pennies)
        ]
        game.deal(hands=hands, upcard=cards[3 * len(hands)])

    def prepare(self, game: Game, move: str) -> None:
        """The next card follows from the game alone, so the order survives a restart."""
        cards, dealt = deck(self.date, len(game.rounds)), 3 * len(game.names) + 1
        stock = set(game.rounds[-1].stock)
        game.source.stack([card for card in cards[dealt:] + cards[:dealt] if card in stock][:1])

    def bot_seed(self, record: str) -> int:
        """The same position gets the same answer for everybody."""
        return zlib.crc32(record.rpartition("\nround ")[2].encode())
