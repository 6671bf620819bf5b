"""Asks the coach the questions that the strategy guide answers."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, count
from random import Random

import numpy as np

from thirtyone import Card, Game, Move, Rules, View, score
from thirtyone.bots import create
from thirtyone.bots.habit import best_discard, best_swap, plain_worth
from thirtyone.bots.knowledge import lap, players_in, unseen_cards
from thirtyone.coach.position import Position, views_of
from thirtyone.coach.weighing import weigh
from thirtyone.engine import DECK, DRAW, KNOCK, TAKE

SIZES = (2, 3, 4, 6)
LAPS = (1, 2, 3, 5)
"""Each stands for those up to the next."""
SCORES = range(15, 29)
HANDS_TRIED = 100
GAMES = 4400


def is_near_31(hand: Sequence[Card]) -> bool:
    """Two big cards of one suit, which one more would make 31."""
    return any(a.suit == b.suit and min(a.points, b.points) >= 10 for a, b in combinations(hand, 2))


HANDS = defaultdict(list)
for cards in combinations(DECK, 3):
    HANDS[score(cards), is_near_31(cards)].append(cards)


def winning(view: View) -> dict[Move, float]:
    """Each move's winning chance against the best one's, in hundredths of a penny."""
    return {option.move: -100 * option.cost for option in weigh([view])}


@cache
def moments(players: int, laps: int) -> list[View]:
    """Seat 0's turns on this lap, with no knock so far, in real rounds against experts."""
    views, bots = [], [create("greedy:31"), *[create("expert", 1)] * (players - 1)]
    for seed in count():
        game = Game(map(str, range(players)), seed=seed, pennies=[2] * players)
        game.deal()
        while game.turn is not None and (view := game.view(game.turn)).knocker is None:
            if game.turn == 0 and lap(view) == laps:
                views.append(view)
                break
            game.play(bots[game.turn](view))
        if len(views) == HANDS_TRIED:
            break
    return views


@cache
def knock_gains(players: int, laps: int, pennies: int, near_31: bool = False) -> list[float]:
    """By score: what a knock gains over playing on, with a hand of that score put in."""
    views = moments(players, laps)

    def gain(points: int) -> float:
        random, gains = Random(points), []
        for view in views:
            free = {*unseen_cards(view), *view.hand}
            if hands := [hand for hand in HANDS[points, near_31] if free.issuperset(hand)]:
                wins = winning(
                    replace(view, hand=random.choice(hands), pennies=(pennies, *view.pennies[1:]))
                )
                gains.append(wins[KNOCK] - max(wins[DRAW], wins[TAKE]))
        return float(np.mean(gains)) if gains else np.nan

    return list(map(gain, SCORES))


@cache
def knock_at(players: int, laps: int, pennies: int = 2) -> int | None:
    """The score from which knocking gains most, if it gains at all."""
    gains = knock_gains(players, laps, pennies)
    start = max(range(len(gains) + 1), key=lambda start: sum(gains[start:]))
    return SCORES[start] if gains[start:] else None


@cache
def least_gain(is_last_turn: bool) -> int:
    """The fewest points that make the upcard better than a draw, with three players on lap 2."""
    random, by_gain = Random(1), defaultdict(list)
    while min(len(by_gain[gain]) for gain in range(1, 8)) < 60:
        *hand, upcard = random.sample(DECK, 4)
        gain = max(score([upcard, *pair]) for pair in combinations(hand, 2)) - score(hand)
        if 13 <= score(hand) <= 26 and 1 <= gain <= 7 and len(by_gain[gain]) < 60:
            position = Position(
                tuple(hand), upcard, 3, Rules(), 2, knocker=2 if is_last_turn else None
            )
            wins = winning(random.choice(views_of(position)))
            by_gain[gain].append(wins[TAKE] - wins[DRAW])
    return next(gain for gain in range(1, 8) if np.mean(by_gain[gain]) > 0)


def follower(view: View) -> Move:
    """A player who does what the page says, and nothing else."""
    if len(view.hand) == 4:
        return best_discard(view)
    now, then = score(view.hand), best_swap(view, plain_worth, view.upcard) / 10
    players = max(size for size in SIZES if size <= players_in(view))
    laps = max(first for first in LAPS if first <= lap(view))
    least = knock_at(players, laps, min(view.pennies[view.seat], 2) if players == 2 else 2)
    is_enough = least is not None and now >= least and not is_near_31(view.hand)
    if is_enough and then < 31 and KNOCK in view.legal_moves:
        return KNOCK
    return TAKE if then == 31 or then - now >= least_gain(view.knocker is not None) else DRAW


def share_against_greedy(players: int) -> float:
    bots, wins = [follower, *[create("greedy")] * (players - 1)], 0
    for seed in range(GAMES):
        game = Game(map(str, range(players)), seed=seed)
        while game.winner is None and game.pennies[0] is not None:
            game.deal()
            while game.turn is not None:
                game.play(bots[game.turn](game.view(game.turn)))
        wins += game.winner == 0
    return round(wins / GAMES, 3)
