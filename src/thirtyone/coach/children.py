"""What a small child is given at any table."""

from thirtyone.bots.knowledge import lap, players_in
from thirtyone.bots.styles import MEDIUM
from thirtyone.engine import View
from thirtyone.engine.scoring import appraise

CHILD_HEAD_START = 2
_HOPELESS_BY = 6


def is_hopeless(view: View) -> bool:
    """To knock with: far under what a sound player wants by now."""
    if "knock" not in view.legal_moves:
        return False
    wanted = MEDIUM.knock_at(players_in(view), lap(view))
    return appraise(view.hand, view.rules).score <= wanted - _HOPELESS_BY
