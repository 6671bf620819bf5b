"""The compiled twin of `bots.habit`."""

from typing import Any

import numpy as np

from thirtyone.bots.sight import NOBODY, TOP
from thirtyone.sim.chance import below
from thirtyone.sim.jit import inline, inner
from thirtyone.sim.round import discard, draw, knock, may_knock, must_take, take
from thirtyone.sim.shapes import BY_HABIT, PLAIN, Record


@inline
def _option(worth: Any, card: Any, slot: int) -> Any:
    """A discard as one number, ordered by the worth that it leaves and then by the lower card."""
    return (worth << 8) - 4 * card + (63 << 2 | slot)


@inline
def worth_of(option: Any) -> Any:
    return option >> 8


@inline
def _slot_of(option: Any) -> Any:
    return np.uint32(option & 3)


@inline
def best_swap(tables: Record, kind: Any, a: Any, b: Any, c: Any, card: Any) -> Any:
    """The best of the three ways to keep `card`, which is looked up first to stay in the cache."""
    worth = tables.worth
    return max(
        _option(worth[kind, card, b, c], a, 0),
        _option(worth[kind, card, a, c], b, 1),
        _option(worth[kind, card, a, b], c, 2),
    )


@inline
def keep_best(round: Record, tables: Record, kind: Any, got: Any, may_throw_it: Any) -> None:
    hands, place = round.hands, round.turn
    a, b, c = hands[place, 0], hands[place, 1], hands[place, 2]
    best = best_swap(tables, kind, a, b, c, got)
    if may_throw_it:
        best = max(best, _option(tables.worth[kind, a, b, c], got, 3))
    discard(round, tables, got, _slot_of(best))


@inline
def _wants_to_knock(round: Record, habit: Record) -> Any:
    score = round.scores[round.turn]
    least = 0 + habit.knock_at[round.players, round.lap]
    if habit.whim:
        least += below(round, 2 * habit.whim + 1) - (0 + habit.whim)
    return score >= 10 * least and may_knock(
        round.rules, round.knocker, round.turns, round.players, score
    )


@inner
def play_on(round: Record, tables: Record, habits: Any) -> None:
    """Play until the round is over, or the player to move is one that needs to think."""
    while not round.is_over:
        place = round.turn
        habit = habits[round.bot[place]]
        if habit.way != BY_HABIT:
            return
        is_last = habit.alert and round.knocker != NOBODY
        kind = np.uint8(PLAIN if is_last else habit.worth)
        a, b, c = round.hands[place, 0], round.hands[place, 1], round.hands[place, 2]
        swap = best_swap(tables, kind, a, b, c, round.upcard)
        sees_31 = habit.alert and worth_of(swap) == TOP
        if _wants_to_knock(round, habit) and not sees_31:
            knock(round)
            continue
        gain = worth_of(swap) - tables.worth[kind, a, b, c]
        margin = habit.last_margin if is_last else habit.take_margin
        if gain > margin or sees_31 or must_take(round.rules, round.turns):
            discard(round, tables, take(round), _slot_of(swap))
        else:
            keep_best(round, tables, kind, draw(round), True)
