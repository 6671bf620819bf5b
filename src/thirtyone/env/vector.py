"""Thousands of tables at once on the compiled simulator, as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from thirtyone.bots import create
from thirtyone.bots.features import FEATURES, OPTIONS
from thirtyone.engine import Game, Rules
from thirtyone.engine.rules import USUAL_RULES
from thirtyone.engine.settlement import is_whole
from thirtyone.engine.text import BadInput, quoted
from thirtyone.env.solo import PENNY_REWARD

try:
    from thirtyone.sim import episodes, shapes
    from thirtyone.sim.games import CompiledGames
    from thirtyone.sim.lookups import Trainee
except ImportError as error:
    raise ImportError(
        'vector_env needs Numba. In this project\'s folder: pip install ".[rl,fast]"'
    ) from error

MOST_TABLES = 100_000
Observations = NDArray[np.float32]
Flags = NDArray[np.bool_]


class Tables(VectorEnv[Observations, NDArray[np.int64], Any]):
    def __init__(
        self,
        num_envs: int,
        opponents: Sequence[str] = ("hard",),
        rules: Rules = USUAL_RULES,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        if not is_whole(num_envs, MOST_TABLES + 1) or not num_envs:
            raise BadInput(f"num_envs must be 1 to {MOST_TABLES:,}, not {quoted(num_envs)}.")
        is_list = isinstance(opponents, Sequence) and not isinstance(opponents, str)
        if not is_list or not all(isinstance(name, str) for name in opponents):
            raise BadInput(
                f"Give a list of built-in bots' names, like ['hard'], not {quoted(opponents)}. "
                "Only solo_env plays against other bots."
            )
        Game(["agent", *opponents], rules=rules)
        self._games = CompiledGames([Trainee(0), *map(create, opponents)], rules, 0)
        self._matches = np.full(num_envs, self._games.set_up(range(0)), shapes.MATCH)
        self._masks = np.ones((num_envs, OPTIONS), np.bool_)
        self._endings = np.full(num_envs, episodes.LOST)
        self._latest: Observations | None = None
        self._mode = AutoresetMode(autoreset_mode)
        self.num_envs, self.metadata = num_envs, {"autoreset_mode": self._mode, "render_modes": []}
        self.single_action_space = spaces.Discrete(OPTIONS)
        self.single_observation_space = spaces.Box(-np.inf, np.inf, (FEATURES,), np.float32)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def action_masks(self) -> Flags:
        """Where a game has just ended, the action is ignored, so all are allowed."""
        return self._masks.copy()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observations, dict[str, Any]]:
        """As Gymnasium's own: one seed gives each table the next, and `reset_mask` picks tables."""
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs)), np.bool_)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise BadInput(f"Give a seed and a reset_mask for each of the {self.num_envs} tables.")
        if self._latest is None:
            self._matches["seed"] = self.np_random.integers(2**63, size=self.num_envs)
            self._latest = np.zeros((self.num_envs, FEATURES), np.float32)
        for at in np.flatnonzero(chosen).tolist():
            if (own := seeds[at]) is not None:
                self._matches["seed"][at], self._matches["last_game"][at] = int(own) % 2**64, 0
        return self._begin(chosen, self._latest.copy()), {}

    def step(self, actions: Any) -> tuple[Observations, Any, Flags, Flags, dict[str, Any]]:
        was_over = self._endings != episodes.PLAYING
        if self._latest is None or (self._mode is AutoresetMode.DISABLED and was_over.any()):
            raise gymnasium.error.ResetNeeded("A table has no game in play. Call reset() first.")
        actions = np.asarray(actions)
        is_shaped = actions.shape == (self.num_envs,) and actions.dtype.kind in "iu"
        if not is_shaped or actions.min() < 0 or actions.max() >= OPTIONS:
            raise BadInput(f"Give {self.num_envs} whole numbers, each from 0 to {OPTIONS - 1}.")
        observations = np.zeros((self.num_envs, FEATURES), np.float32)
        pennies = self._advance(
            np.where(was_over, episodes.BEGIN, actions.astype(np.int64)), observations
        )
        is_over, is_forfeit = self._endings != episodes.PLAYING, self._endings == episodes.FORFEITED
        rewards = np.where(
            is_over, 2.0 * (self._endings == episodes.WON) - 1, PENNY_REWARD * pennies
        )
        info: dict[str, Any] = (
            {"illegal_move": is_forfeit, "_illegal_move": is_forfeit.copy()}
            if is_forfeit.any()
            else {}
        )
        if self._mode is AutoresetMode.SAME_STEP and is_over.any():
            last = np.full(self.num_envs, None, object)
            last[is_over] = np.fromiter(observations[is_over], object)
            info = {
                "final_obs": last,
                "_final_obs": is_over.copy(),
                "final_info": info,
                "_final_info": is_over.copy(),
            }
            self._begin(is_over, observations)
        return observations, rewards, is_over, np.zeros_like(is_over), info

    def _begin(self, chosen: Flags, observations: Observations) -> Observations:
        observations[chosen] = 0
        self._advance(np.where(chosen, episodes.BEGIN, episodes.WAIT), observations)
        return observations

    def _advance(self, actions: NDArray[np.int64], observations: Observations) -> Any:
        games, pennies = self._games, np.zeros(self.num_envs)
        episodes.advance(
            self._matches, games.tables, games.bots, games.networks,
            actions, observations, self._masks, pennies, self._endings,
        )  # fmt: skip
        self._latest = observations
        return pennies
