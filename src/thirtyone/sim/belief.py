"""What an opponent probably holds, from what they took, passed over, threw and didn't knock on.

Every hand that they could hold gets a likelihood, which is carried forward turn by turn.
The model of play is loose on purpose: no legal move is impossible, only less likely.
"""

from typing import Any

import numpy as np

from thirtyone.sim.chance import below, fraction
from thirtyone.sim.habit import best_swap, worth_of
from thirtyone.sim.jit import inline, inner
from thirtyone.sim.round import may_knock, must_take
from thirtyone.sim.shapes import (
    CARDS,
    DRAW,
    HANDS,
    KNOCK,
    MODELS,
    NOBODY,
    PLAIN,
    POOL,
    PROMISE,
    SHOWINGS,
    TAKE,
    TOP,
    Record,
)
from thirtyone.sim.sight import lap_of, upcard_at

TURNS_REMEMBERED = 8
_STRAY_KNOCK = 0.002
# Passing up a knock twice with one hand says little more than doing it once. So the latest
# chance to knock counts in full, and each earlier one this much.
_EARLIER_CHANCES = 0.15
_SPARE = 2  # Rows 0 and 1 of the likelihoods are now and the turn before, in turn.
_GAINS = np.arange(-TOP, TOP + 1)
# By what the upcard would add to a hand: some take any gain, and some wait for a large one.
_TAKE_CHANCE = (0.01 + 0.98 / (1 + np.exp((16 - _GAINS) / 9))).astype(np.float32)
# By how much worse a discard is than the best one.
_THROW_CHANCE = (0.002 + np.exp(-np.arange(TOP + 1) / 3)).astype(np.float32)


@inner
def weigh_models(search: Record, sight: Record, habits: Any, place: Any) -> None:
    """Which kind of knocker this is, from the scores that they did and didn't knock with before."""
    weights, most, total = search.models, -np.inf, 0.0
    for model in range(MODELS):
        evidence = np.log(habits[model].share)
        for showing in range(SHOWINGS):
            evidence += sight.showings[place, showing] * habits[model].evidence[showing]
        weights[place, model] = evidence
        most = max(most, evidence)
    for model in range(MODELS):
        # People change their ways, so no kind is ever ruled out.
        weights[place, model] = np.exp(weights[place, model] - most) + 0.05 * habits[model].share
        total += weights[place, model]
    for model in range(MODELS):
        weights[place, model] /= total


@inner
def fill_pool(search: Record, sight: Record, tables: Record, habits: Any, place: Any) -> None:
    """Sample hands for this opponent, each as often as it is likely."""
    first = max(
        place, place + (sight.turns // sight.players - TURNS_REMEMBERED) * np.int64(sight.players)
    )
    count = _list_candidates(search, sight, place, first)
    now, latest = 0, NOBODY
    for number in range(HANDS):
        search.likelihood[0, number] = search.likelihood[1, number] = 0
    for at in range(count):
        a, b, c = _candidate(search, at)
        search.likelihood[now, tables.hand_number[a, b, c]] = tables.worth[PLAIN, a, b, c] != TOP
    for turn in range(first, sight.turns, sight.players):
        kind = PLAIN if _is_after_knock(sight, turn) else PROMISE
        _fit_knocking(search, sight, habits, place, turn)
        _weigh_opening(search, sight, tables, count, now, turn, kind)
        if sight.opened[turn] != KNOCK:
            _follow_discard(search, sight, tables, count, now, turn, kind)
            now = 1 - now
        latest = turn
    _sample(search, sight, tables, count, now, place)
    if latest == NOBODY:
        for score in range(32):
            for model in range(MODELS):
                search.model_fit[score, model] = search.models[place, model]
    for spot in range(POOL):
        a, b, c = (
            search.pools[place, spot, 0],
            search.pools[place, spot, 1],
            search.pools[place, spot, 2],
        )
        score = 0
        if latest != NOBODY and sight.knocker == NOBODY:
            score = _score_before(search, sight, tables, 1 - now, latest, a, b, c)
        search.pool_models[place, spot] = _some_model(search, score)


@inline
def _candidate(search: Record, at: Any) -> Any:
    return search.candidates[at, 0], search.candidates[at, 1], search.candidates[at, 2]


@inner
def _is_after_knock(sight: Record, turn: Any) -> Any:
    for earlier in range(max(0, turn - sight.players), turn):
        if sight.opened[earlier] == KNOCK:
            return True
    return False


@inner
def _list_candidates(search: Record, sight: Record, place: Any, first: Any) -> Any:
    """Every hand that this opponent can have held since turn `first`."""
    copies = search.cards
    for card in range(CARDS):
        copies[card] = sight.unseen[card]
    for at in range(sight.known_count[place]):
        copies[sight.known[place, at]] += 1
    for turn in range(first, sight.turns, sight.players):
        copies[sight.threw[turn]] += 1
    count = 0
    for a in range(CARDS):
        for b in range(a, CARDS):
            if copies[a] == 0 or copies[b] <= (a == b):
                continue
            for c in range(b, CARDS):
                if copies[c] > (a == c) + (b == c):
                    hand = search.candidates
                    hand[count, 0], hand[count, 1], hand[count, 2] = a, b, c
                    count += 1
    return count


@inner
def _fit_knocking(search: Record, sight: Record, habits: Any, place: Any, turn: Any) -> None:
    """How well this turn's knock, or its lack, fits each score and each kind of knocker."""
    knocker = sight.knocker if _is_after_knock(sight, turn) else NOBODY
    following = turn + sight.players
    has_later_chance = following < sight.turns and not _is_after_knock(sight, following)
    weight = _EARLIER_CHANCES if has_later_chance and sight.opened[following] != KNOCK else 1.0
    for score in range(32):
        is_allowed = may_knock(sight.rules, knocker, turn, sight.players, 10 * score)
        search.score_fit[score] = 0
        for model in range(MODELS):
            habit = habits[model]
            least = 0.0 + habit.knock_at[sight.players, lap_of(sight, turn)] - habit.whim
            share = (score - least + 1) / (2 * habit.whim + 1)
            knocks = min(max(share, _STRAY_KNOCK), 0.98) * is_allowed
            fit = knocks if sight.opened[turn] == KNOCK else 1 - weight * knocks
            search.model_fit[score, model] = search.models[place, model] * fit
            search.score_fit[score] += search.model_fit[score, model]


@inner
def _some_model(search: Record, score: Any) -> Any:
    left = 0.0
    for model in range(MODELS):
        left += search.model_fit[score, model]
    left *= fraction(search)
    for model in range(MODELS - 1):
        left -= search.model_fit[score, model]
        if left < 0:
            return model
    return MODELS - 1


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
        a, b, c = _candidate(search, at)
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
        a, b, c = _candidate(search, at)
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


@inner
def _sample(
    search: Record, sight: Record, tables: Record, count: Any, now: Any, place: Any
) -> None:
    weights = search.likelihood
    total = 0.0
    for at in range(count):
        a, b, c = _candidate(search, at)
        # The trace keeps a position that makes no sense from having no hands at all.
        likelihood = weights[now, tables.hand_number[a, b, c]] + 1e-30
        weights[_SPARE, at] = likelihood * _ways_to_hold(sight, place, a, b, c)
        total += weights[_SPARE, at]
    # Evenly spaced picks from the running total, each put at a random spot in the pool.
    pool, step = search.pools, total / POOL
    filled, passed = 0, step * (0.001 + 0.998 * fraction(search))
    for at in range(count):
        passed += weights[_SPARE, at]
        while passed >= step and filled < POOL:
            spot = below(search, filled + 1)
            for slot in range(3):
                pool[place, filled, slot] = pool[place, spot, slot]
                pool[place, spot, slot] = search.candidates[at, slot]
            filled += 1
            passed -= step


@inline
def _ways_to_hold(sight: Record, place: Any, a: Any, b: Any, c: Any) -> Any:
    """The ways to make this hand from the player's known cards and unseen ones."""
    free_a = free_b = free_c = True
    for at in range(sight.known_count[place]):
        card = sight.known[place, at]
        if free_a and card == a:
            free_a = False
        elif free_b and card == b:
            free_b = False
        elif free_c and card == c:
            free_c = False
        else:
            return 0.0
    ways = 1.0 * sight.unseen[a] if free_a else 1.0
    if free_b:
        twins = free_a and a == b
        ways *= (sight.unseen[b] - 1.0) / 2 if twins else sight.unseen[b]
    if free_c:
        earlier = 0.0 + (free_a and a == c) + (free_b and b == c)
        ways *= (sight.unseen[c] - earlier) / (earlier + 1)
    return max(ways, 0.0)
