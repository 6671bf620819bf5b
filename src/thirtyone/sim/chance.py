"""Random numbers. Each round and each bot carries its own state, so threads share nothing."""

from typing import Any

import numpy as np

from thirtyone.sim.jit import inline
from thirtyone.sim.shapes import Record

# Knuth's 64-bit congruential generator, of which only the good top half is used.
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
# The constants of SplitMix64.
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_MIX_1, _MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_HALF = np.uint64(32)


@inline
def roll(state: Any, count: Any) -> Any:
    """The next state, and a number below `count`."""
    state = state * _MULTIPLIER + _INCREMENT
    return state, np.uint32((state >> _HALF) * np.uint64(count) >> _HALF)


@inline
def below(owner: Record, count: Any) -> Any:
    owner.random, number = roll(owner.random, count)
    return number


@inline
def fraction(owner: Record) -> Any:
    return below(owner, 1 << 30) / (1 << 30)


@inline
def stream(seed: Any, number: Any) -> Any:
    """The state that starts the numbered stream of a seed."""
    state = np.uint64(seed) + np.uint64(number) * _GOLDEN
    state = (state ^ (state >> np.uint64(30))) * _MIX_1
    state = (state ^ (state >> np.uint64(27))) * _MIX_2
    return state ^ (state >> np.uint64(31))
