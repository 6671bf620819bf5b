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
from thirtyone.bots.sight import TAKE
from thirtyone.engine import DECK, Game, Rules
from thirtyone.engine.rules import USUAL_RULES
from thirtyone.engine.settlement import is_whole
from thirtyone.engine.text import BadInput, quoted
from thirtyone.env.checks import checked_render_mode, checked_seed, one_each
from thirtyone.env.picture import FRAMES_A_SECOND, Picture, picture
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
        render_mode: str | None = None,
    ) -> None:
        if not is_whole(num_envs, MOST_TABLES + 1) or not num_envs:
            raise BadInput(f"num_envs must be 1 to {MOST_TABLES:,}, not {quoted(num_envs)}.")
        is_list = isinstance(opponents, Sequence) and not isinstance(opponents, str)
        if not is_list or not all(isinstance(name, str) for name in opponents):
            raise BadInput(
                f"Give a list of built-in bots' names, like ['hard'], not {quoted(opponents)}. "
                "Only solo_env plays against other bots."
            )
        modes = [mode.value for mode in AutoresetMode]
        if autoreset_mode not in (*AutoresetMode, *modes):
            raise BadInput(f"autoreset_mode is one of {modes}, not {quoted(autoreset_mode)}.")
        self.render_mode = checked_render_mode(render_mode, ["rgb_array"])
        Game(["agent", *opponents], rules=rules)
        self._games = CompiledGames([Trainee(0), *map(create, opponents)], rules, 0)
        self._matches = np.full(num_envs, self._games.set_up(range(0)), shapes.MATCH)
        self._masks = np.ones((num_envs, OPTIONS), np.bool_)
        self._endings = np.full(num_envs, episodes.LOST)
        self._observations = np.zeros((num_envs, FEATURES), np.float32)
        self._has_begun = False
        self._mode = AutoresetMode(autoreset_mode)
        self.num_envs = num_envs
        self.metadata = {
            "autoreset_mode": self._mode,
            "render_modes": ["rgb_array"],
            "render_fps": FRAMES_A_SECOND,
        }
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
        count = self.num_envs
        wanted = (options or {}).get("reset_mask", np.ones(count))
        chosen = one_each(wanted, count, "a reset_mask of booleans", bool)
        seeds: Sequence[int | None] = [None] * count
        if np.iterable(seed) and not isinstance(seed, str):
            seeds = [*map(checked_seed, one_each(seed, count, "seeds", object))]
        elif (first := checked_seed(seed)) is not None:
            super().reset(seed=first)
            seeds = range(first, first + count)
        if not self._has_begun:
            self._matches["seed"] = self.np_random.integers(2**63, size=count)
            self._has_begun = True
        for at in np.flatnonzero(chosen).tolist():
            if (own := seeds[at]) is not None:
                self._matches["seed"][at], self._matches["last_game"][at] = own % 2**64, 0
        self._begin(chosen)
        return self._observations.copy(), self._mask_info(np.ones(count, np.bool_))

    def step(self, actions: Any) -> tuple[Observations, Any, Flags, Flags, dict[str, Any]]:
        was_over = self._endings != episodes.PLAYING
        if not self._has_begun or (self._mode is AutoresetMode.DISABLED and was_over.any()):
            raise gymnasium.error.ResetNeeded("A table has no game in play. Call reset() first.")
        actions = one_each(actions, self.num_envs, "whole numbers as actions")
        if actions.dtype.kind not in "iu" or actions.min() < 0 or actions.max() >= OPTIONS:
            raise BadInput(
                f"Actions are whole numbers from 0 to {OPTIONS - 1}, not {quoted(actions.tolist())}."
            )
        pennies = self._advance(np.where(was_over, episodes.BEGIN, actions.astype(np.int64)))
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
            last[is_over] = np.fromiter(self._observations[is_over], object)
            info = {
                "final_obs": last,
                "_final_obs": is_over.copy(),
                "final_info": info | self._mask_info(is_over.copy()),
                "_final_info": is_over.copy(),
            }
            self._begin(is_over)
        info |= self._mask_info(np.ones_like(is_over))
        # The caller may change what it is given, and a reset of some tables needs the others' rows.
        return self._observations.copy(), rewards, is_over, np.zeros_like(is_over), info

    def render(self) -> Any:
        """A picture of each table."""
        if not self.render_mode:
            return None
        return tuple(map(_picture, self._matches, self._endings == episodes.PLAYING))

    def _mask_info(self, tables: Flags) -> dict[str, Any]:
        """A wrapper hides `action_masks`, but passes the info on."""
        return {"action_mask": self.action_masks(), "_action_mask": tables}

    def _begin(self, chosen: Flags) -> None:
        self._advance(np.where(chosen, episodes.BEGIN, episodes.WAIT))

    def _advance(self, actions: NDArray[np.int64]) -> Any:
        games, pennies = self._games, np.zeros(self.num_envs)
        episodes.advance(
            self._matches, games.tables, games.bots, games.networks,
            actions, self._observations, self._masks, pennies, self._endings,
        )  # fmt: skip
        self._observations[self._endings != episodes.PLAYING] = 0
        return pennies


def _picture(match: shapes.Record, is_playing: bool) -> Picture:
    """A finished game shows only the lives, as its observation shows nothing."""
    seats, round = int(match["seats"]), match["round"]
    own = int(match["bot"][:seats].argmin())
    lives = np.roll(match["lives"][:seats], -own).tolist()
    if not is_playing:
        return picture([], None, lives, None)
    hand = match["sight"]["hand"][: 4 if match["picked_up"] else 3]
    upcard = int(round["upcard"]) if match["picked_up"] != TAKE else None
    if upcard is None and round["pile_size"]:
        upcard = int(round["pile"][round["pile_size"] - 1])
    knocker = int(round["knocker"])
    return picture(
        [DECK[card] for card in hand],
        None if upcard is None else DECK[upcard],
        lives,
        None if knocker < 0 else (int(match["seat"][knocker]) - own) % seats,
    )
