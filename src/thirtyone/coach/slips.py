"""Moves so poor that a thumb most likely slipped. They are judged from the player's own cards alone."""

from thirtyone.bots.knowledge import lap, players_in, without
from thirtyone.bots.styles import MEDIUM
from thirtyone.engine import KNOCK, Move, View
from thirtyone.engine.scoring import hand_score

# In points. The expert comes close to each, so `benchmarks/slips.py` counts how often it is asked.
_HOPELESS_BY, _HOPELESS_FOR_A_CHILD_BY = 8, 6
_RUINOUS_BY = 10


def is_hopeless(view: View, is_child: bool) -> bool:
    """To knock with: far under what a sound player wants by now."""
    if KNOCK not in view.legal_moves:
        return False
    shortfall = MEDIUM.knock_at(players_in(view), lap(view)) - hand_score(view.hand, view.rules)
    return shortfall >= (_HOPELESS_FOR_A_CHILD_BY if is_child else _HOPELESS_BY)


def slips(view: View, is_child: bool = False) -> dict[Move, float]:
    """The legal moves to ask about first, each with the score that it leaves."""
    if is_hopeless(view, is_child):
        return {KNOCK: hand_score(view.hand, view.rules)}
    left = {
        move: hand_score(without(view.hand, move.card), view.rules)
        for move in view.legal_moves
        if move.card
    }
    best = max(left.values(), default=0)
    return {move: score for move, score in left.items() if score <= best - _RUINOUS_BY}
