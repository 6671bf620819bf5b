"""The rules of the game, on the standard library alone."""

from thirtyone.engine.cards import DECK, Card, parse_cards
from thirtyone.engine.game import Game
from thirtyone.engine.moves import DRAW, KNOCK, TAKE, IllegalMove, Move
from thirtyone.engine.rules import Rules
from thirtyone.engine.scoring import score
from thirtyone.engine.settlement import Outcome, Pennies, Settlement, settle
from thirtyone.engine.view import Event, Result, View

__all__ = [
    "DECK",
    "DRAW",
    "KNOCK",
    "TAKE",
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Outcome",
    "Pennies",
    "Result",
    "Rules",
    "Settlement",
    "View",
    "parse_cards",
    "score",
    "settle",
]
