"""Learns to beat `hard` with sb3-contrib's MaskablePPO, and then enters a tournament.

    pip install ".[rl]" sb3-contrib
    python examples/learn.py [STEPS]

It leaves its model in learned.zip, in the current folder, where `play` finds it.
"""

import subprocess
import sys

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from thirtyone import View
from thirtyone.env import ACTIONS, observe_solo, solo_env

STEPS, MODEL = 600_000, "learned.zip"


def simplified(observation: np.ndarray, view: View) -> tuple[np.ndarray, list[str]]:
    """The summary alone, and six moves in place of 55: learning is far quicker so."""
    cards = observation[:24].reshape(4, 6)
    order = np.argsort(cards[:, 1] / 100 - cards[:, 0] - cards[:, 2] / 4)  # The best discard first.
    four = [*view.hand, view.upcard][:4]
    scores = cards[[*order, 3], 0] * 31
    features = [cards[order, 1:].ravel(), observation[24:40], cards[3, 1:], scores[0] > 30.9]
    features += [(scores - 22) / 6, (scores[0] - scores[1:]).clip(0, 6) / 3]
    moves = ["draw", "take", "knock", *(f"discard {four[at]}" for at in order[:3])]
    return 2 * np.hstack(features, dtype=np.float32), moves


class Simplified(gymnasium.Wrapper):
    action_space = gymnasium.spaces.Discrete(6)
    observation_space = gymnasium.spaces.Box(-10, 10, (51,))

    def reset(self, **options):
        observation, info = self.env.reset(**options)
        return self.simplify(observation), info

    def step(self, action: int):
        observation, *outcome = self.env.step(ACTIONS.index(self.moves[action]))
        return self.simplify(observation), *outcome

    def simplify(self, observation: np.ndarray) -> np.ndarray:
        self.view = self.unwrapped.view()
        features, self.moves = simplified(observation, self.view)
        return features

    def action_masks(self) -> list[bool]:
        return [move in self.view.legal_moves for move in self.moves]


def learn(steps: int) -> None:
    torch.set_num_threads(1)
    tables = make_vec_env(lambda: Simplified(solo_env(["hard"])), 32, seed=1)
    settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 4, "gamma": 0.98, "gae_lambda": 0.7}
    rate = lambda left: 0.002 * left  # noqa: E731
    model = MaskablePPO("MlpPolicy", tables, rate, ent_coef=0.01, seed=1, verbose=1, **settings)
    model.learn(steps, log_interval=20).save(MODEL)


def play(view: View) -> str:
    features, moves = simplified(observe_solo(view), view)
    legal = [move in view.legal_moves for move in moves]
    return moves[model.predict(features, action_masks=legal, deterministic=True)[0]]


if __name__ == "__main__":
    learn(int(sys.argv[1]) if sys.argv[1:] else STEPS)
    rivals = ["medium", "hard", "expert", "--games", "1000", "--seed", "1"]
    subprocess.run([sys.executable, "-m", "thirtyone", "tournament", __file__, *rivals], check=True)
else:
    model = MaskablePPO.load(MODEL, device="cpu")  # Here, since loading doesn't count as thinking.
