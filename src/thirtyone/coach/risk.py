"""Turns the search's chance of paying into one that comes true.

The search imagines plain players, so it is too sure of itself, and more so against good ones.
The correction changes the figures that are shown, and never the order of the moves.
"""

import math
from collections.abc import Sequence

from thirtyone.bots.knowledge import lap, players_in, turns_played
from thirtyone.coach.fitted import CORRECTIONS
from thirtyone.engine import KNOCK, Move, View

USUAL_OPPONENT = "hard"
"""What people, and bots of no known level, are taken to play like."""
_EDGE = 0.002


def corrected(chance: float, view: View, move: Move, opponents: Sequence[str | None]) -> float:
    """`opponents` has each seat's level, which the whole table can see."""
    if chance in (0, 1):
        return chance
    levels = [
        level if level in CORRECTIONS else USUAL_OPPONENT
        for seat, (level, held) in enumerate(zip(opponents, view.pennies, strict=True))
        if held is not None and seat != view.seat
    ]
    terms = features(chance, view, move)
    shifts = [
        sum(w * term for w, term in zip(CORRECTIONS[level], terms, strict=True)) for level in levels
    ]
    return 1 / (1 + math.exp(-log_odds(chance) - sum(shifts) / len(shifts)))


def features(chance: float, view: View, move: Move) -> tuple[float, ...]:
    """What the correction to the log odds depends on."""
    players, odds = players_in(view), log_odds(chance)
    is_crowd, age = players > 2, min(lap(view), 8) / 8
    playing_on = (min(odds, 0), max(odds, 0), 1, is_crowd, age, is_crowd * odds, age * odds)
    # With the end in sight, the only doubt is in reading the turns played so far.
    depth = min(turns_played(view) / players / 2, 1)
    last_turn = (depth, depth * odds, depth * is_crowd)
    is_knock, is_last = move is KNOCK, view.knocker is not None
    return (
        *(term * (not is_knock and not is_last) for term in playing_on),
        *(term * is_last for term in last_turn),
        depth * is_knock,
    )


def log_odds(chance: float) -> float:
    chance = min(max(chance, _EDGE), 1 - _EDGE)
    return math.log(chance / (1 - chance))
