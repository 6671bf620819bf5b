"""Thirty-One for reinforcement learning. See docs/learning.md."""

try:
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise ImportError(
        'thirtyone.env needs PettingZoo. In this project\'s folder: pip install ".[rl]"'
    ) from error

from thirtyone.env.policies import as_bot, vector_env
from thirtyone.env.solo import solo_env
from thirtyone.env.solo_observation import observe_solo
from thirtyone.env.table import ACTIONS, env, observe

__all__ = ["ACTIONS", "as_bot", "env", "observe", "observe_solo", "solo_env", "vector_env"]
