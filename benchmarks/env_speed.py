"""Steps a second in our PettingZoo environment, beside PettingZoo's own Leduc hold'em."""

import random
from statistics import median
from time import perf_counter

from pettingzoo import AECEnv
from pettingzoo.classic import leduc_holdem_v4

from thirtyone.env import env


def steps_a_second(table: AECEnv, seconds: float = 1.0) -> float:
    steps, start = 0, perf_counter()
    while (elapsed := perf_counter() - start) < seconds:
        table.reset()
        for _ in table.agent_iter():
            observation, _, is_over, is_cut, _ = table.last()
            table.step(
                None
                if is_over or is_cut
                else random.choice(observation["action_mask"].nonzero()[0])
            )
            steps += 1
    return steps / elapsed


if __name__ == "__main__":
    tables = env(), leduc_holdem_v4.env()
    ours, theirs = map(
        median, zip(*([steps_a_second(table) for table in tables] for _ in range(5)), strict=True)
    )
    print(
        f"thirtyone {ours:,.0f} steps a second; Leduc hold'em {theirs:,.0f}; ratio {ours / theirs:.1f}"
    )
