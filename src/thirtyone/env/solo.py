"""One seat against bots, as a Gymnasium environment."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from thirtyone.bots import Bot
from thirtyone.bots.authored import BotFile, names_a_file
from thirtyone.engine import Game, Rules, View
from thirtyone.engine.rules import USUAL_RULES
from thirtyone.engine.text import BadInput, quoted
from thirtyone.env.checks import checked_render_mode, checked_seed
from thirtyone.env.opponent import Opponent
from thirtyone.env.picture import FRAMES_A_SECOND, picture_of
from thirtyone.env.solo_observation import Numbers, observe_solo, size_for
from thirtyone.env.table import ACTIONS, action_mask, move_for

NAME = "thirtyone_solo-v0"
PENNY_REWARD = 0.25

gymnasium.register(NAME, "thirtyone.env:solo_env")


def solo_env(
    opponents: Sequence[str | Bot] = ("hard",),
    rules: Rules = USUAL_RULES,
    *,
    render_mode: str | None = None,
) -> "SoloEnv":
    """An episode is a game against these bots, each given by its name or as a callable."""
    return SoloEnv(opponents, rules, render_mode)


class SoloEnv(gymnasium.Env[Numbers, int]):
    """The agent has seat 0, and any seat may deal first."""

    def __init__(
        self, opponents: Sequence[str | Bot], rules: Rules, render_mode: str | None
    ) -> None:
        self.metadata = {"render_modes": ["rgb_array"], "render_fps": FRAMES_A_SECOND}
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        if isinstance(opponents, str) or not isinstance(opponents, Sequence):
            raise BadInput(f"Give the opponents as a list, like ['hard'], not {quoted(opponents)}.")
        self._opponents = [_checked(opponent) for opponent in opponents]
        self._game = Game(["agent", *(f"bot {n + 1}" for n in range(len(opponents)))], rules=rules)
        self._bots: list[Bot] = []
        self._is_over = True
        self.action_space = spaces.Discrete(len(ACTIONS))  # type: ignore[assignment]
        self.observation_space = spaces.Box(0, 1, (size_for(len(opponents) + 1),), np.float32)
        given = {"opponents": [*opponents], "rules": rules, "render_mode": render_mode}
        self.spec = replace(gymnasium.spec(NAME), kwargs=given)

    def view(self) -> View:
        return self._game.view(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """All true once the game is over, as a vector of environments still asks for an action."""
        return self._mask(self.view())

    def render(self) -> Any:
        return picture_of(self.view()) if self.render_mode else None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        super().reset(seed=checked_seed(seed))
        self._is_over = True
        while self._is_over:  # A game that ends before the agent's first turn is no episode.
            deal, *seeds = self.np_random.integers(2**62, size=len(self._game.names)).tolist()
            self._game = Game(self._game.names, rules=self._game.rules, seed=deal)
            self._bots = [*map(_made, self._opponents, seeds)]
            self._play_on()
        return self._seen()

    def step(self, action: int) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("No game is in play. Call reset() first.")
        game, move, rounds = self._game, move_for(action), len(self._game.results)
        if move not in game.legal_moves():
            # Gymnasium lets an agent try any action, so this forfeits, as in a tournament.
            self._is_over = True
            observation, info = self._seen()
            return observation, -1.0, True, False, info | {"illegal_move": str(move)}
        game.play(move)
        self._play_on()
        if self._is_over:
            reward = 1.0 if game.winner == 0 else -1.0
        else:
            paid = [result.losses for result in game.results[rounds:]]
            reward = PENNY_REWARD * sum(sum(each[1:]) / len(self._bots) - each[0] for each in paid)
        observation, info = self._seen()
        return observation, reward, self._is_over, False, info

    def _seen(self) -> tuple[Numbers, dict[str, Any]]:
        """A wrapper hides `action_masks`, but passes the info on."""
        view = self.view()
        return observe_solo(view), {"action_mask": self._mask(view)}

    def _mask(self, view: View) -> NDArray[np.bool_]:
        return action_mask(view).astype(np.bool_) | self._is_over

    def _play_on(self) -> None:
        game = self._game
        while game.turn != 0 and game.winner is None and game.pennies[0] is not None:
            if game.turn is None:
                game.deal()
            else:
                game.play(self._bots[game.turn - 1](game.view(game.turn)))
        self._is_over = game.turn != 0


def _checked(opponent: str | Bot) -> str | Bot | BotFile:
    if callable(opponent):
        return opponent
    found = BotFile.read(opponent) if names_a_file(str(opponent)) else opponent
    _made(found, 0)
    return found


def _made(opponent: str | Bot | BotFile, seed: int) -> Bot:
    return opponent if callable(opponent) else Opponent(opponent, seed)
