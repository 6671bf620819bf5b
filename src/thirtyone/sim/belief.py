"""What an opponent probably holds, from what they took, passed over, threw and didn't knock on.

Every hand that they could hold gets a likelihood, which is carried forward turn by turn.
The model of play is loose on purpose: no legal move is impossible, only less likely.
"""

from typing import Any

import numpy as np

from thirtyone.sim.candidates import candidate, list_candidates, sample_hands
from thirtyone.sim.chance import fraction
from thirtyone.sim.habit import best_swap, worth_of
from thirtyone.sim.jit import inner
from thirtyone.sim.knockers import fit_knocking, some_model
from thirtyone.sim.round import must_take
from thirtyone.sim.shapes import (
    DRAW,
    HANDS,
    KNOCK,
    MODELS,
    NOBODY,
    PLAIN,
    POOL,
    PROMISE,
    SCORES,
    TAKE,
    TOP,
    Record,
)
from thirtyone.sim.sight import is_after_knock, upcard_at

TURNS_REMEMBERED = 8
_GAINS = np.arange(-TOP, TOP + 1)
# By what the upcard would add to a hand: some take any gain, and some wait for a large one.
_TAKE_CHANCE = (0.01 + 0.98 / (1 + np.exp((16 - _GAINS) / 9))).astype(np.float32)
# By how much worse a discard is than the best one.
_THROW_CHANCE = (0.002 + np.exp(-np.arange(TOP + 1) / 3)).astype(np.float32)


@inner
def fill_pool(search: Record, sight: Record, tables: Record, habits: Any, place: Any) -> None:
    """Sample hands for this opponent, each as often as it is likely."""
    laps_forgotten = max(0, sight.turns // sight.players - TURNS_REMEMBERED)
    first = place + laps_forgotten * sight.players
    count = list_candidates(search, sight, place, first)
    now, latest = 0, NOBODY
    for number in range(HANDS):
        search.likelihood[0, number] = search.likelihood[1, number] = 0
    for at in range(count):
        a, b, c = candidate(search, at)
        search.likelihood[now, tables.hand_number[a, b, c]] = tables.worth[PLAIN, a, b, c] != TOP
    for turn in range(first, sight.turns, sight.players):
        kind = PLAIN if is_after_knock(sight, turn) else PROMISE
        fit_knocking(search, sight, habits, place, turn)
        _weigh_opening(search, sight, tables, count, now, turn, kind)
        if sight.opened[turn] != KNOCK:
            _follow_discard(search, sight, tables, count, now, turn, kind)
            now = 1 - now
        latest = turn
    sample_hands(search, sight, tables, count, now, place)
    if latest == NOBODY:
        for score in range(SCORES):
            for model in range(MODELS):
                search.model_fit[score, model] = search.models[place, model]
    pool = search.pools
    for spot in range(POOL):
        a, b, c = pool[place, spot, 0], pool[place, spot, 1], pool[place, spot, 2]
        score = 0
        if latest != NOBODY and sight.knocker == NOBODY:
            score = _score_before(search, sight, tables, 1 - now, latest, a, b, c)
        search.pool_models[place, spot] = some_model(search, score)


@inner
def _score_before(
    search: Record, sight: Record, tables: Record, then: Any, turn: Any, a: Any, b: Any, c: Any
) -> Any:
    """The score of one of the hands that this one can have come from, by their likelihood."""
    threw, upcard, drew = sight.threw[turn], upcard_at(sight, turn), sight.opened[turn] == DRAW
    total = 0.0 + search.likelihood[then, tables.hand_number[a, b, c]] * drew
    worth = tables.worth[PLAIN, a, b, c]
    for _ in range(3):
        if drew or a == upcard:
            chance = search.likelihood[then, tables.hand_number[threw, b, c]]
            total += chance
            if fraction(search) * total < chance:
                worth = tables.worth[PLAIN, threw, b, c]
        a, b, c = b, c, a
    return worth // 10


@inner
def _weigh_opening(
    search: Record, sight: Record, tables: Record, count: Any, now: Any, turn: Any, kind: Any
) -> None:
    opened, upcard = sight.opened[turn], upcard_at(sight, turn)
    if must_take(sight.rules, turn):
        return
    for at in range(count):
        a, b, c = candidate(search, at)
        number = tables.hand_number[a, b, c]
        if search.likelihood[now, number] == 0:
            continue
        chance = search.score_fit[tables.worth[PLAIN, a, b, c] // 10]
        if opened != KNOCK:
            taking = worth_of(best_swap(tables, kind, a, b, c, upcard))
            takes = _TAKE_CHANCE[
                TOP + (TOP if taking == TOP else taking - tables.worth[kind, a, b, c])
            ]
            chance *= takes if opened == TAKE else 1 - takes
        search.likelihood[now, number] *= chance


@inner
def _follow_discard(
    search: Record, sight: Record, tables: Record, count: Any, now: Any, turn: Any, kind: Any
) -> None:
    """A hand's new likelihood is that of the hands that it can have come from."""
    before, numbers = search.likelihood, tables.hand_number
    threw, upcard, drew = sight.threw[turn], upcard_at(sight, turn), sight.opened[turn] == DRAW
    for at in range(count):
        a, b, c = candidate(search, at)
        number = numbers[a, b, c]
        chance = before[now, number] if drew else np.float32(0)
        if drew or a == upcard:
            chance += before[now, numbers[threw, b, c]]
        if drew or b == upcard:
            chance += before[now, numbers[threw, a, c]]
        if drew or c == upcard:
            chance += before[now, numbers[threw, a, b]]
        if chance:
            kept = tables.worth[kind, a, b, c]
            regret = max(worth_of(best_swap(tables, kind, a, b, c, threw)) - kept, 0)
            chance *= _THROW_CHANCE[regret] * (kept != TOP)
        search.likelihood[1 - now, number] = chance
