"""The bot that taught itself."""

import math
from pathlib import Path
from random import Random
from typing import NamedTuple

from thirtyone.bots.features import FEATURES, OPTIONS, describe, is_legal, move_of
from thirtyone.bots.network import WEIGHTS, network
from thirtyone.bots.sight import sight_of
from thirtyone.engine import Move, View
from thirtyone.engine.moves import ALL_MOVES
from thirtyone.engine.text import BadInput

SHARPNESS = 3.0
"""In training it also tries moves that it doubts. In play it mixes only those that are close."""


class Reading(NamedTuple):
    features: list[float]
    choices: dict[Move, int]
    """Each legal move's place among a network's outputs."""


def read(view: View) -> Reading:
    if not view.legal_moves:
        raise BadInput("There is no move to find: it isn't this seat's turn.")
    sight, features = sight_of(view), [0.0] * FEATURES
    describe(sight, features)
    legal = [choice for choice in range(OPTIONS) if is_legal(sight, choice)]
    return Reading(features, {ALL_MOVES[move_of(sight, choice)]: choice for choice in legal})


def policy(reading: Reading, file: Path = WEIGHTS) -> dict[Move, float]:
    """How often the expert, or the network in another file, plays each legal move."""
    outputs = network("policy", file)(reading.features)
    top = max(outputs[choice] for choice in reading.choices.values())
    weights = {
        move: math.exp(SHARPNESS * (outputs[at] - top)) for move, at in reading.choices.items()
    }
    total = sum(weights.values())
    return {move: weight / total for move, weight in weights.items()}


class Expert:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def weights_for(self, view: View) -> Path:
        return WEIGHTS

    def __call__(self, view: View) -> Move:
        shares = policy(read(view), self.weights_for(view))
        return self._random.choices(list(shares), list(shares.values()))[0]
