"""Ratings by the Bradley-Terry model, and Luce's form of it for larger tables.

Each bot has a strength, and wins a game in proportion to it. The games of one sitting share their
deals, so the errors come from how whole sittings vary (the sandwich estimator).
"""

import math
from collections import Counter
from dataclasses import dataclass
from operator import mul

from thirtyone.arena.tally import Z_95
from thirtyone.tournament.results import Sitting

MIDDLE, POINTS = 1500, 400 / math.log(10)
"""Elo's scale: 400 points ahead is ten wins to one."""
_PRIOR = 1 / 3**2
"""The precision of a weak pull to the middle, which keeps a bot that never wins finite."""
_CAUTION = 4
"""Sittings' worth of coin tosses added to each bot's errors, so that a short run isn't too sure."""

Matrix = list[list[float]]


@dataclass(frozen=True)
class Ratings:
    points: list[float]
    covariance: Matrix
    weights: list[float]
    """Each bot's part in the middle. One that is hardly known would blur everybody's rating."""

    def interval(self, bot: int) -> tuple[float, float]:
        reach = self._reach([(other == bot) - weight for other, weight in enumerate(self.weights)])
        return self.points[bot] - reach, self.points[bot] + reach

    def is_above(self, one: int, other: int) -> bool:
        """By more than chance would explain."""
        spread = self.covariance
        variance = spread[one][one] + spread[other][other] - 2 * spread[one][other]
        return self.points[one] - self.points[other] > Z_95 * POINTS * math.sqrt(max(variance, 0))

    def _reach(self, mix: list[float]) -> float:
        return Z_95 * POINTS * math.sqrt(_dot(mix, [_dot(row, mix) for row in self.covariance]))


def rate(sittings: Counter[Sitting], bots: int) -> Ratings:
    ordered, strengths = sorted(sittings.items()), [0.0] * bots
    for _ in range(100):  # Newton's method, which takes about ten.
        slope, information, scatter = _derivatives(ordered, strengths)
        inverse = _inverse(information)
        steps = [_dot(row, slope) for row in inverse]
        largest = max(map(abs, steps))
        strengths = [s + step / max(largest, 1) for s, step in zip(strengths, steps, strict=True)]
        if largest < 1e-6:
            break
    caution = _CAUTION * bots / max(sum(len(s.bots) * count for s, count in ordered), 1)
    for one in range(bots):
        for other in range(bots):
            scatter[one][other] += caution * information[one][other] + _PRIOR * (one == other)
    weights = [information[bot][bot] for bot in range(bots)]
    weights = [weight / sum(weights) for weight in weights]
    middle = _dot(weights, strengths)
    points = [MIDDLE + POINTS * (strength - middle) for strength in strengths]
    return Ratings(points, _product(_product(inverse, scatter), inverse), weights)


def _derivatives(
    sittings: list[tuple[Sitting, int]], strengths: list[float]
) -> tuple[list[float], Matrix, Matrix]:
    """The log likelihood's slope and curvature, and the scatter of the sittings' own slopes."""
    bots = range(len(strengths))
    slope = [-_PRIOR * strength for strength in strengths]
    information = [[_PRIOR * (one == other) for other in bots] for one in bots]
    scatter = [[0.0 for _ in bots] for _ in bots]
    for (table, wins), count in sittings:
        powers, games = [math.exp(strengths[bot]) for bot in table], sum(wins)
        chances = [power / sum(powers) for power in powers]
        surprises = [won - games * chance for won, chance in zip(wins, chances, strict=True)]
        seats = list(zip(table, chances, surprises, strict=True))
        for one, chance, surprise in seats:
            slope[one] += count * surprise
            for other, their_chance, their_surprise in seats:
                information[one][other] += count * games * chance * ((one == other) - their_chance)
                scatter[one][other] += count * surprise * their_surprise
    return slope, information, scatter


def _dot(one: list[float], other: list[float]) -> float:
    return float(sum(map(mul, one, other)))


def _product(left: Matrix, symmetric: Matrix) -> Matrix:
    return [[_dot(row, column) for column in symmetric] for row in left]


def _inverse(matrix: Matrix) -> Matrix:
    """By Gauss and Jordan, as NumPy is only an extra. It is positive definite, so needs no pivots."""
    size = len(matrix)
    rows = [[*row, *(float(at == other) for other in range(size))] for at, row in enumerate(matrix)]
    for at in range(size):
        lead = [value / rows[at][at] for value in rows[at]]
        rows = [[v - row[at] * part for v, part in zip(row, lead, strict=True)] for row in rows]
        rows[at] = lead
    return [row[size:] for row in rows]
