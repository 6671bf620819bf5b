"""What kind of knocker an opponent is: a weight for each of the search's models."""

from typing import Any

import numpy as np

from thirtyone.sim.chance import fraction
from thirtyone.sim.jit import inner
from thirtyone.sim.round import may_knock
from thirtyone.sim.shapes import KNOCK, MODELS, NOBODY, SCORES, SHOWINGS, Record
from thirtyone.sim.sight import is_after_knock, lap_of

_STRAY_KNOCK = 0.002
# Passing up a knock twice with one hand says little more than doing it once. So the latest
# chance to knock counts in full, and each earlier one this much.
_EARLIER_CHANCES = 0.15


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
def fit_knocking(search: Record, sight: Record, habits: Any, place: Any, turn: Any) -> None:
    """How well this turn's knock, or its lack, fits each score and each kind of knocker."""
    knocker = sight.knocker if is_after_knock(sight, turn) else NOBODY
    following = turn + sight.players
    has_later_chance = following < sight.turns and not is_after_knock(sight, following)
    weight = _EARLIER_CHANCES if has_later_chance and sight.opened[following] != KNOCK else 1.0
    for score in range(SCORES):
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
def some_model(search: Record, score: Any) -> Any:
    left = 0.0
    for model in range(MODELS):
        left += search.model_fit[score, model]
    left *= fraction(search)
    for model in range(MODELS - 1):
        left -= search.model_fit[score, model]
        if left < 0:
            return model
    return MODELS - 1
