"""The leaks that a player has game after game. `web/js/core/habits.js` is its twin.

A player's decisions cluster: one long round can hold a dozen of the same slip. So the unit of
chance is the game, and never the decision.
"""

import math
from collections.abc import Sequence

from thirtyone.coach.judging import Judgement
from thirtyone.coach.leaks import KINDS, Kind, Leak
from thirtyone.coach.trends import SURE_OF_A_TREND, Trend, trend_of
from thirtyone.words.wire import Part

SURE = 1.6
"""About a number of standard errors. It takes three games at least to pass it."""
SURE_OF_FADING = 2.15
"""In standard errors. Only the costliest habit, which the player is working on, gets this lower bar."""
LEAST_COST = 0.005
"""Of the chance to win, in a game."""
OPPOSITES: dict[Kind, Kind] = {
    "early-knock": "late-knock",
    "late-knock": "early-knock",
    "needless-take": "missed-take",
    "missed-take": "needless-take",
}


class FoundHabit(Part):
    habit: Kind
    times: int
    cost: float
    """Of the chance to win, in a game."""
    trend: Trend


class Report(Part):
    """Of one player's games."""

    games: int
    decisions: int
    cost: float
    """The chance to win that is given away in a game."""
    habits: list[FoundHabit]


def report_on(games: Sequence[Judgement]) -> Report:
    cost = max(sum(game.cost for game in games) / len(games), 0.0)
    decisions = sum(game.decisions for game in games)
    return Report(len(games), decisions, round(cost, 4), habits_in(games))


def habits_in(games: Sequence[Judgement]) -> list[FoundHabit]:
    """Those that chance doesn't explain, the costliest first. The games are oldest first."""
    games = [game for game in games if game.decisions]
    kinds = [kind for kind in KINDS if _is_habit(games, kind)]
    kinds.sort(key=lambda kind: -_total(games, kind).cost)
    return [
        _habit(games, kind, SURE_OF_A_TREND if place else SURE_OF_FADING)
        for place, kind in enumerate(kinds)
    ]


def _leaks(games: Sequence[Judgement], kind: Kind) -> list[Leak]:
    return [game.leaks.get(kind, Leak()) for game in games]


def _total(games: Sequence[Judgement], kind: Kind) -> Leak:
    return sum(_leaks(games, kind), Leak())


def _is_habit(games: Sequence[Judgement], kind: Kind) -> bool:
    whole = _total(games, kind)
    # Square roots keep one dreadful game from drowning out the rest.
    roots = [math.copysign(math.sqrt(abs(leak.cost)), leak.cost) for leak in _leaks(games, kind)]
    if sum(roots) <= SURE * math.hypot(*roots) or whole.cost <= LEAST_COST * len(games):
        return False
    # Someone who mostly knocks too late also knocks too soon at times, and must not be told to wait.
    opposite = _total(games, OPPOSITES[kind]) if kind in OPPOSITES else Leak()
    return whole.cost > opposite.cost and whole.times > 2 * opposite.times


def _habit(games: Sequence[Judgement], kind: Kind, sure_of_fading: float) -> FoundHabit:
    # All the games without the slip must tie, or the noise in their costs would rank them.
    rates = [
        max(leak.cost, 0) / game.decisions if leak.times else 0
        for leak, game in zip(_leaks(games, kind), games, strict=True)
    ]
    whole, trend = _total(games, kind), trend_of(rates, sure_of_fading)
    return FoundHabit(kind, whole.times, round(whole.cost / len(games), 4), trend)
