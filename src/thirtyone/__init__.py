"""The card game Thirty-One. The public names are these and those in docs/library.md."""

from thirtyone.engine import Card, Event, Game, IllegalMove, Move, Result, Rules, View, score

__all__ = ["Card", "Event", "Game", "IllegalMove", "Move", "Result", "Rules", "View", "score"]
