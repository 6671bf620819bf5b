"""The schedule and the model, without any games."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from thirtyone.tournament.ratings import POINTS, rate
from thirtyone.tournament.results import Sitting
from thirtyone.tournament.schedule import table_of, tables_for


@pytest.mark.parametrize(("bots", "players"), [(30, 2), (7, 2), (30, 4), (7, 3), (11, 10), (5, 5)])
def test_everyone_meets_everyone_about_equally_often(bots, players):
    tables = [table_of(n, bots, players, 1) for n in range(tables_for(1000, bots, players))]
    games = Counter(bot for table in tables for bot in table * players)
    assert all(abs(games[bot] - 1000) <= 3 * players for bot in range(bots))
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    counts = [met[pair] for pair in combinations(range(bots), 2)]
    assert max(counts) - min(counts) <= (1 if players == 2 else 0.25 * max(counts))


def made_up(strengths, players, games, seed, luck):
    """With `luck`, that share of the sittings is won by one bot throughout."""
    dice, sittings = Random(seed), Counter()
    for number in range(tables_for(games, len(strengths), players)):
        table = sorted(table_of(number, len(strengths), players, seed))
        winners = dice.choices(table, [strengths[bot] for bot in table], k=players)
        winners = winners[:1] * players if dice.random() < luck else winners
        sittings[Sitting(tuple(table), tuple(map(winners.count, table)))] += 1
    return sittings


@pytest.mark.parametrize(("players", "games", "luck"), [(2, 200, 0), (4, 200, 0.7), (2, 20, 0)])
def test_the_intervals_cover_the_true_ratings_and_are_no_wider_than_that_needs(
    players, games, luck
):
    truth, covered = [-1.0, -0.3, 0.0, 0.0, 0.4, 0.9], []
    for seed in range(60):
        ratings = rate(made_up([2.71828**t for t in truth], players, games, seed, luck), 6)
        middle = sum(weight * each for weight, each in zip(ratings.weights, truth, strict=True))
        for bot, each in enumerate(truth):
            low, high = ratings.interval(bot)
            covered.append(low < 1500 + POINTS * (each - middle) < high)
    assert 0.92 < sum(covered) / len(covered) < 0.995


def test_three_wins_to_one_is_191_points_and_no_wins_is_finite():
    ratings = rate(Counter({Sitting((0, 1), (2, 0)): 500, Sitting((0, 1), (1, 1)): 500}), 2)
    assert ratings.points[0] - ratings.points[1] == pytest.approx(191, abs=1)
    assert (ratings.is_above(0, 1), ratings.is_above(1, 0)) == (True, False)
    assert -500 < rate(Counter({Sitting((0, 1), (2, 0)): 500}), 2).points[1] < 1000
    assert not rate(Counter({Sitting((0, 1), (2, 0)): 1}), 2).is_above(0, 1)
