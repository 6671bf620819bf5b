"""Learns to play by REINFORCE, in self-play, and then enters the arena.

    python examples/learn.py

It leaves its weights in learned.npy, in the current folder, where `play` finds them.
"""

import subprocess
import sys
from functools import cache

import numpy as np

from thirtyone import View
from thirtyone.env import ACTIONS, env, observe

ROUNDS = 6000
FEATURES = 7
POINTS = np.repeat([2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11], 4).tolist()
DRAW, TAKE, KNOCK = map(ACTIONS.index, ("draw", "take", "knock"))


def score_without(cards: list[int], spare: int | None = None) -> int:
    totals = [0] * 4
    for card in cards:
        totals[card % 4] += POINTS[card]
    if spare is not None:
        totals[spare % 4] -= POINTS[spare]
    return max(totals)


def features(observation: dict[str, np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """The legal actions, and a row of features for each."""
    seen, actions = observation["observation"], np.flatnonzero(observation["action_mask"])
    hand, upcard = np.repeat(np.arange(52), seen[104:156]).tolist(), int(seen[:52].argmax())
    score, rows = score_without(hand), np.zeros((len(actions), FEATURES))
    for row, action in zip(rows, actions.tolist(), strict=True):
        if action == TAKE:
            row[0:2] = 1, (max(score_without([*hand, upcard], card) for card in hand) - score) / 3
        elif action == KNOCK:
            row[2:5] = 1, (score - 20) / 4, min(seen[-1], 6) / 3
        elif action != DRAW:
            row[5:7] = score_without(hand, action) / 3, POINTS[action] / 10
    return actions, rows


def learn() -> np.ndarray:
    table, random = env(players=2, episode="round"), np.random.default_rng(1)
    weights = np.zeros(FEATURES)
    weights[2] = -3  # Knock seldom at first, so that rounds are long enough to learn from.
    for number in range(ROUNDS):
        table.reset(seed=number)
        slopes, rewards = dict.fromkeys(table.agents, 0.0), {}
        for agent in table.agent_iter():
            observation, rewards[agent], is_over, _, _ = table.last()
            if is_over:
                table.step(None)
                continue
            actions, rows = features(observation)
            logits = rows @ weights
            chances = np.exp(logits - logits.max())
            chances /= chances.sum()
            chosen = random.choice(len(actions), p=chances)
            slopes[agent] += rows[chosen] - chances @ rows
            table.step(actions[chosen])
        one, other = slopes
        weights += 0.02 * (rewards[one] - rewards[other]) * (slopes[one] - slopes[other])
    return weights


@cache
def learned() -> np.ndarray:
    return np.load("learned.npy")


def play(view: View) -> str:
    actions, rows = features(observe(view))
    return ACTIONS[actions[(rows @ learned()).argmax()]]


if __name__ == "__main__":
    np.save("learned.npy", learn())
    for other in ("random", "easy"):
        arena = ["arena", f"{__file__}:play", other, "--games", "300", "--seed", "1"]
        subprocess.run([sys.executable, "-m", "thirtyone", *arena], check=True)
