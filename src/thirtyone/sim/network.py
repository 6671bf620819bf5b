"""The compiled twin of `bots.expert`. The features are `bots.features` itself, compiled."""

import math
from inspect import isfunction
from typing import Any

import numpy as np

from thirtyone.bots import features
from thirtyone.bots.features import FEATURES, OPTIONS, describe, is_legal
from thirtyone.sim.chance import fraction
from thirtyone.sim.jit import inline, inner, shared
from thirtyone.sim.shapes import Record

for _function in filter(isfunction, vars(features).values()):
    shared(_function)


@inner
def note_features(sight: Record, thought: Record) -> None:
    for at in range(FEATURES):
        thought.features[at] = 0
    describe(sight, thought.features)


@inner
def run_network(sight: Record, network: Record, thought: Record) -> None:
    note_features(sight, thought)
    _layer(thought, thought.features, network.first, thought.first, np.float32(0))
    _layer(thought, thought.first, network.second, thought.second, np.float32(0))
    _layer(thought, thought.second, network.last, thought.outputs, np.float32(-np.inf))


@inline
def _layer(thought: Record, inputs: Any, weights: Any, outputs: Any, least: Any) -> None:
    """Most inputs are zero. The rest are listed with no branch, and added four at a time."""
    rows, values, count = thought.rows, thought.values, np.uint32(0)
    for row in range(len(inputs)):
        rows[count], values[count] = row, inputs[row]
        count = np.uint32(count + (inputs[row] != 0))
    for spare in range(4):
        rows[count + spare], values[count + spare] = 0, 0
    for column in range(len(outputs)):
        outputs[column] = weights[len(inputs), column]
    for at in range(0, count, 4):
        a, b, c, d = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        w, x, y, z = values[at], values[at + 1], values[at + 2], values[at + 3]
        for column in range(len(outputs)):
            pair = w * weights[a, column] + x * weights[b, column]
            outputs[column] += pair + (y * weights[c, column] + z * weights[d, column])
    for column in range(len(outputs)):
        outputs[column] = max(outputs[column], least)


@inner
def choose(sight: Record, network: Record, thought: Record) -> Any:
    """One of the network's choices, by chance. `thought.shares` is left with each one's."""
    run_network(sight, network, thought)
    top, total = -np.inf, 0.0
    for choice in range(OPTIONS):
        if is_legal(sight, choice):
            top = max(top, thought.outputs[choice])
        else:
            thought.outputs[choice] = -np.inf
    for choice in range(OPTIONS):
        thought.shares[choice] = math.exp(network.sharpness * (thought.outputs[choice] - top))
        total += thought.shares[choice]
    left, chosen = fraction(thought), 0
    for choice in range(OPTIONS):
        thought.shares[choice] /= total
        if left >= 0 and thought.shares[choice] > 0:
            left, chosen = left - thought.shares[choice], choice
    return chosen


@inner
def likeliest(sight: Record, network: Record, thought: Record) -> Any:
    best = choose(sight, network, thought)
    for choice in range(OPTIONS):
        if thought.shares[choice] > thought.shares[best]:
            best = choice
    return best
