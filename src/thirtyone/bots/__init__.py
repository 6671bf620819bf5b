"""The built-in bots. A bot is any callable from a `View` to a move or its text."""

from thirtyone.bots.catalog import Bot, create

__all__ = ["Bot", "create"]
