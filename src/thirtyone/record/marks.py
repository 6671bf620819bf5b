"""Marks the moves that a bot made for a person. A mark is a comment in the record."""

import re
from collections.abc import Iterable

from thirtyone.engine import Game

_MARK = "# Moves made by a stand-in:"
_MARKED = re.compile(rf"^\s?{_MARK}([ 0-9]{{1,40}})", re.MULTILINE | re.IGNORECASE)


def moves_made(game: Game) -> int:
    """Also the number of the next move, since the first is 0."""
    return sum(event.seat is not None for played in game.rounds for event in played.history)


def mark(moves: Iterable[int]) -> str:
    return f"{_MARK} {' '.join(map(str, moves))}\n"


def marked_moves(text: str) -> frozenset[int]:
    return frozenset(int(move) for moves in _MARKED.findall(text) for move in moves.split())
