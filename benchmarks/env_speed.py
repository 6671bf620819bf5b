"""Steps a second in our PettingZoo and vector environments, beside PettingZoo's own Leduc hold'em."""

import random
from time import perf_counter
from typing import Any

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic import leduc_holdem_v4

from thirtyone.env import env, vector_env
from thirtyone.env.vector import Tables

# A shared machine's speed swings from second to second, so they take short spells in turn.
LAPS, SPELL = 60, 0.1


def rates(table: AECEnv) -> tuple[float, float]:
    """Steps a second in which an agent acts, and all steps, with the empty ones of finished agents."""
    acting, steps, start = 0, 0, perf_counter()
    while (elapsed := perf_counter() - start) < SPELL:
        table.reset()
        for _ in table.agent_iter():
            observation, _, is_over, is_cut, _ = table.last()
            acts = not (is_over or is_cut)
            table.step(random.choice(observation["action_mask"].nonzero()[0]) if acts else None)
            acting, steps = acting + acts, steps + 1
    return acting / elapsed, steps / elapsed


def vector_rate(tables: Tables) -> float:
    """With a random legal action at each table. Choosing those is counted too."""
    dice, steps, start = np.random.default_rng(), 0, perf_counter()
    while (elapsed := perf_counter() - start) < SPELL:
        masks = tables.action_masks()
        tables.step((dice.random(masks.shape, np.float32) + masks).argmax(1))
        steps += tables.num_envs
    return steps / elapsed


def report(name: str, ours: Any, leduc: Any) -> None:
    low, middle, high = np.percentile(ours / leduc, [25, 50, 75])
    print(
        f"{name}: {np.median(ours):,.0f} steps a second, {middle:.1f} times Leduc hold'em's "
        f"{np.median(leduc):,.0f} (quartiles {low:.1f} and {high:.1f})"
    )


if __name__ == "__main__":
    ours, leduc = env(), leduc_holdem_v4.env()
    vectors = [vector_env(1024, [bot], autoreset_mode="SameStep") for bot in ("medium", "expert")]
    for tables in vectors:
        tables.reset(seed=1)
    laps = [
        (*rates(ours), vector_rate(vectors[0]), *rates(leduc), vector_rate(vectors[1]))
        for _ in range(LAPS)
    ]
    acting, every, medium, leduc_acting, leduc_every, expert = np.transpose(laps)
    report("env", acting, leduc_acting)
    report("env, with empty steps", every, leduc_every)
    report("vector_env against medium", medium, leduc_acting)
    report("vector_env against expert", expert, leduc_acting)
