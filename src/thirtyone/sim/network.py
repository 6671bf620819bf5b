"""The compiled twin of `bots.expert`. The features are `bots.features` itself, compiled."""

import math
from inspect import isfunction
from typing import Any

import numpy as np

from thirtyone.bots import features
from thirtyone.bots.features import FEATURES, OPTIONS, describe, is_legal
from thirtyone.sim.chance import fraction
from thirtyone.sim.jit import inner, shared
from thirtyone.sim.shapes import HIDDEN, Record

for _function in filter(isfunction, vars(features).values()):
    shared(_function)


@inner
def run_network(sight: Record, network: Record, thought: Record) -> None:
    for at in range(FEATURES):
        thought.features[at] = 0
    describe(sight, thought.features)
    _layer(thought.features, FEATURES, network.first, thought.first, HIDDEN, np.float32(0))
    _layer(thought.first, HIDDEN, network.second, thought.second, HIDDEN, np.float32(0))
    _layer(thought.second, HIDDEN, network.last, thought.outputs, OPTIONS, np.float32(-np.inf))


@inner
def _layer(inputs: Any, height: Any, weights: Any, outputs: Any, width: Any, least: Any) -> None:
    for column in range(width):
        outputs[column] = weights[height, column]
    for row in range(height):
        value = inputs[row]
        if value != 0:
            for column in range(width):
                outputs[column] += value * weights[row, column]
    for column in range(width):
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
