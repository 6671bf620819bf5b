"""Steps a second in our PettingZoo and vector environments, beside PettingZoo's own Leduc hold'em."""

import random
from time import perf_counter

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic import leduc_holdem_v4

from thirtyone.env import env, vector_env


def rates(table: AECEnv, seconds: float = 1.0) -> tuple[float, float]:
    """Steps a second in which an agent acts, and all steps, with the empty ones of finished agents."""
    acting, steps, start = 0, 0, perf_counter()
    while (elapsed := perf_counter() - start) < seconds:
        table.reset()
        for _ in table.agent_iter():
            observation, _, is_over, is_cut, _ = table.last()
            acts = not (is_over or is_cut)
            table.step(random.choice(observation["action_mask"].nonzero()[0]) if acts else None)
            acting, steps = acting + acts, steps + 1
    return acting / elapsed, steps / elapsed


def vector_rate(opponent: str, seconds: float = 1.0) -> float:
    """With 1,024 tables, and a random legal action at each. Choosing those is counted too."""
    tables, dice = vector_env(1024, [opponent], autoreset_mode="SameStep"), np.random.default_rng(1)
    tables.reset(seed=1)
    steps, start = 0, perf_counter()
    while (elapsed := perf_counter() - start) < seconds:
        masks = tables.action_masks()
        tables.step((dice.random(masks.shape, np.float32) + masks).argmax(1))
        steps += tables.num_envs
    return steps / elapsed


if __name__ == "__main__":
    tables = env(), leduc_holdem_v4.env()
    medians = np.median([[rates(table) for table in tables] for _ in range(5)], axis=0)
    for kind, (ours, theirs) in zip(("acting steps", "all steps"), medians.T, strict=True):
        print(
            f"{kind} a second: thirtyone {ours:,.0f}, Leduc hold'em {theirs:,.0f}, ratio {ours / theirs:.1f}"
        )
    for opponent in ("medium", "expert"):
        rate = np.median([vector_rate(opponent) for _ in range(5)])
        print(
            f"vector_env against {opponent}: {rate:,.0f} steps a second, ratio {rate / medians[1][0]:.0f}"
        )
