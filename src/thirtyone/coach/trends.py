"""Whether a figure has changed over a player's games. `web/js/core/trends.js` is its twin.

The latest few games are set against all those before them, by the Mann-Whitney test. It looks
only at the games' ranks, so one dreadful game counts for no more than any other poor one.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Literal

Trend = Literal["fading", "growing", "unclear"]

SURE_OF_A_TREND = 2.9
"""In standard errors. It is high because several figures are tried, and several runs of games."""
LATEST_GAMES = (5, 6, 7, 8)
"""The runs that are tried, beside the later half."""


def trend_of(rates: Sequence[float], sure_of_fading: float = SURE_OF_A_TREND) -> Trend:
    """From one figure for each game, oldest first."""
    ordered, games = sorted(rates), len(rates)
    # A rank here is the games that are below this one, less those that are above it.
    ranks = [bisect_left(ordered, rate) + bisect_right(ordered, rate) - games for rate in rates]
    squares = sum(rank * rank for rank in ranks)
    rises = [
        sum(ranks[-run:]) / math.sqrt(squares * run * (games - run) / (games * (games - 1)))
        for run in (*LATEST_GAMES, games // 2)
        if 0 < run < games and squares
    ]
    rise = max(rises, key=abs, default=0.0)
    if rise < -sure_of_fading:
        return "fading"
    # Someone who has just mended a habit must not hear that it grows, for the games before that.
    return "growing" if rise > SURE_OF_A_TREND and ranks[-1] > 0 else "unclear"
