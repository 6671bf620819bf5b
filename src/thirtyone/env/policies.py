"""The way into the vector environment, and back from it to an ordinary bot."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, SupportsInt

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from thirtyone.bots import Bot
from thirtyone.bots.expert import read
from thirtyone.bots.features import OPTIONS
from thirtyone.engine import IllegalMove, Move, Rules, View
from thirtyone.engine.rules import USUAL_RULES
from thirtyone.engine.text import quoted

if TYPE_CHECKING:
    from thirtyone.env.vector import Tables

Policy = Callable[[NDArray[np.float32], NDArray[np.bool_]], SupportsInt]

gymnasium.register("thirtyone_vector-v0", vector_entry_point="thirtyone.env:vector_env")


def vector_env(
    num_envs: int,
    opponents: Sequence[str] = ("hard",),
    rules: Rules = USUAL_RULES,
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    render_mode: str | None = None,
) -> "Tables":
    """At each table, an episode is a game against these built-in bots."""
    from thirtyone.env.vector import Tables  # Only this needs Numba, which is slow to load.

    return Tables(num_envs, opponents, rules, autoreset_mode, render_mode)


def as_bot(policy: Policy) -> Bot:
    """A bot that plays `policy(observation, mask)`, which gets one row of each."""
    return partial(_play, policy)


def _play(policy: Policy, view: View) -> Move:
    features, choices = read(view)
    moves = {action: move for move, action in choices.items()}
    mask = np.array([action in moves for action in range(OPTIONS)])
    chosen = policy(np.array(features, np.float32), mask)
    try:
        action = int(chosen)
    except (TypeError, ValueError):
        raise IllegalMove(f"The policy must return one action, not {quoted(chosen)}.") from None
    if action not in moves:
        raise IllegalMove(f"The policy chose action {action}, but its mask allows {sorted(moves)}.")
    return moves[action]
