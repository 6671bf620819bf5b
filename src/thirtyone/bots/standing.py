"""What pennies are worth, as chances of winning the game between equal players."""

import math

from thirtyone.bots.network import WEIGHT_SCALE, read_arrays
from thirtyone.engine import Pennies, Rules
from thirtyone.engine.rules import CHOICES, MAX_PENNIES

SIZES = (2, 3, 4, 5, 7)
"""The least players of each size of table that has strengths of its own."""
_LIVES = MAX_PENNIES + 2
STRENGTH_SHAPE = (len(CHOICES["who_pays"]), len(SIZES), _LIVES, _LIVES)


def cell_of(who_pays: int, players: int, lives: int, lives_in_all: int) -> int:
    """Where a player's strength is kept: by the rule, the table, their lives and the others' mean."""
    size = 0
    for least in SIZES[1:]:
        size += players >= least
    others = max(players - 1, 1)
    mean = (2 * (lives_in_all - lives) + others) // (2 * others)
    return ((who_pays * len(SIZES) + size) * _LIVES + lives) * _LIVES + mean


def winning_chances(pennies: Pennies, rules: Rules, payer: int | None = None) -> list[float]:
    """At this standing, or once `payer` has paid one penny."""
    lives = [max(rules.lives(held) - (seat == payer), 0) for seat, held in enumerate(pennies)]
    who_pays, table = CHOICES["who_pays"].index(rules.who_pays), read_arrays()["strengths"].numbers
    players, lives_in_all = len(lives) - lives.count(0), sum(lives)
    strengths = [
        math.exp(table[cell_of(who_pays, players, left, lives_in_all)] / WEIGHT_SCALE)
        if left
        else 0
        for left in lives
    ]
    total = sum(strengths)
    return [strength / total for strength in strengths]


def penny_worth(pennies: Pennies, rules: Rules, seat: int) -> float:
    """The winning chance between this seat paying for a round and someone else paying."""
    players, now = len(pennies) - pennies.count(None), winning_chances(pennies, rules)[seat]
    loss = now - winning_chances(pennies, rules, seat)[seat]
    return max(loss * players / (players - 1), now * (1 - now) / 4)
