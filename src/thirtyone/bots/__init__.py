"""The built-in bots, and helpers for writing your own. See docs/your-own-bot.md."""

from thirtyone.bots.catalog import Bot, create
from thirtyone.bots.habit import best_discard
from thirtyone.bots.knowledge import known_cards, lap, unseen_cards

__all__ = ["Bot", "best_discard", "create", "known_cards", "lap", "unseen_cards"]
