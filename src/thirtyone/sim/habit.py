"""The compiled twin of `bots.habit`."""

from typing import Any

import numpy as np

from thirtyone.bots.sight import NOBODY, TOP
from thirtyone.sim.chance import below
from thirtyone.sim.jit import inline, inner
from thirtyone.sim.round import (
    discard,
    end_turn,
    knock,
    may_knock,
    must_take,
    next_card,
    open_turn,
    score_of,
)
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
def _card_of(option: Any) -> Any:
    return np.uint32(~option >> 2 & 63)


@inline
def best_swap(tables: Record, kind: Any, a: Any, b: Any, c: Any, card: Any) -> Any:
    """The best of the three ways to keep `card`, which is looked up last: a hand then needs three rows."""
    worth = tables.worth
    return max(
        _option(worth[kind, b, c, card], a, 0),
        _option(worth[kind, a, c, card], b, 1),
        _option(worth[kind, a, b, card], c, 2),
    )


@inline
def _wants_to_knock(round: Record, habit: Record) -> Any:
    score = round.scores[round.turn]
    least = 0 + habit.knock_at[round.players, round.lap]
    if habit.whim:
        least += below(round, 2 * habit.whim + 1) - (0 + habit.whim)
    # After a knock nobody's score matters, and asking about it would be a branch to guess.
    return (
        round.knocker == NOBODY
        and score >= 10 * least
        and may_knock(round.rules, round.knocker, round.turns, round.players, score)
    )


@inner
def play_on(round: Record, tables: Record, habits: Any) -> None:
    """Play until the round is over, or the player to move is one that needs to think."""
    while not round.is_over:
        place = round.turn
        habit = habits[round.bot[place]]
        if habit.way != BY_HABIT:
            return
        a, b, c = round.hands[place, 0], round.hands[place, 1], round.hands[place, 2]
        if _wants_to_knock(round, habit) and not (
            habit.alert and worth_of(best_swap(tables, habit.worth, a, b, c, round.upcard)) == TOP
        ):
            knock(round)
            continue
        is_last = habit.alert & (round.knocker != NOBODY)
        kind = np.uint64(PLAIN if is_last else habit.worth)
        held, top = tables.worth[kind, a, b, c], next_card(round)
        # No processor can guess whether it will take or draw, so both are worked out.
        swap = best_swap(tables, kind, a, b, c, round.upcard)
        drawing = max(best_swap(tables, kind, a, b, c, top), _option(held, top, 3))
        margin = habit.last_margin if is_last else habit.take_margin
        takes = worth_of(swap) - held > margin
        if habit.alert or round.rules.opening_take:
            takes |= (habit.alert & (worth_of(swap) == TOP)) | must_take(round.rules, round.turns)
        best = drawing + takes * (swap - drawing)
        discard(round, open_turn(round, takes), _slot_of(best), _card_of(best))
        end_turn(round, worth_of(best) if kind == PLAIN else score_of(round, tables))
