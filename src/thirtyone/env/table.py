"""Every seat at a table, as a PettingZoo environment."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from thirtyone.bots.knowledge import discard_pile, known_cards, lap
from thirtyone.engine import DECK, Game, Move, Rules, View
from thirtyone.engine.moves import ALL_MOVES
from thirtyone.engine.rules import LAP_LIMIT, USUAL_RULES
from thirtyone.engine.settlement import is_whole
from thirtyone.engine.text import BadInput, quoted
from thirtyone.env.checks import checked_render_mode, checked_seed, whole
from thirtyone.env.picture import FRAMES_A_SECOND, Picture, picture_of
from thirtyone.words.verdict import Narrator

ACTIONS = ALL_MOVES
_ACTION_NUMBERS = {move: number for number, move in enumerate(ACTIONS)}
_CARDS = len(DECK)
_INT8 = np.dtype(np.int8)
Observation = dict[str, NDArray[np.int8]]


def env(
    players: int = 4,
    rules: Rules = USUAL_RULES,
    *,
    episode: str = "game",
    render_mode: str | None = None,
) -> "ThirtyOneEnv":
    """An AEC environment. An `episode` is a whole "game", or one "round"."""
    return ThirtyOneEnv(players, rules, episode, render_mode)


def observe(view: View) -> Observation:
    """What an agent sees. Seats are counted from its own, going left."""
    players, own = len(view.pennies), view.seat or 0
    numbers = bytearray(_size(players))
    if view.upcard:
        numbers[view.upcard.number] = 1
    for card in discard_pile(view):
        numbers[_CARDS + card.number] += 1
    known, at = known_cards(view), 2 * _CARDS
    for cards in known[own:] + known[:own]:
        for card in cards:
            numbers[at + card.number] += 1
        at += _CARDS
    numbers[at : at + players] = map(view.rules.lives, view.pennies[own:] + view.pennies[:own])
    if view.knocker is not None:
        numbers[at + players + (view.knocker - own) % players] = 1
    numbers[at + 2 * players + (view.dealer - own) % players] = 1
    numbers[-1] = lap(view)
    return {"observation": np.frombuffer(numbers, _INT8), "action_mask": action_mask(view)}


def action_mask(view: View) -> NDArray[np.int8]:
    mask = bytearray(len(ACTIONS))
    for move in view.legal_moves:
        mask[_ACTION_NUMBERS[move]] = 1
    return np.frombuffer(mask, _INT8)


def move_for(action: int | None) -> Move:
    if not 0 <= (number := whole(action, "An action")) < len(ACTIONS):
        raise BadInput(f"An action is 0 to {len(ACTIONS) - 1}, not {quoted(action)}.")
    return ACTIONS[number]


def _size(players: int) -> int:
    return _CARDS * (2 + players) + 3 * players + 1


class ThirtyOneEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "thirtyone_v0",
        "render_modes": ["ansi", "human", "rgb_array"],
        "render_fps": FRAMES_A_SECOND,
        "is_parallelizable": False,
    }

    def __init__(self, players: int, rules: Rules, episode: str, render_mode: str | None) -> None:
        super().__init__()
        if episode not in ("game", "round"):
            raise BadInput(f"An episode is a 'game' or a 'round', not {quoted(episode)}.")
        if not is_whole(players, 10**4):
            raise BadInput(f"The number of players must be a whole number, not {quoted(players)}.")
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._is_one_round = episode == "round"
        self._game = Game(self.possible_agents, rules=rules)
        self._random = Random()
        self._action_spaces = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, LAP_LIMIT + 2, (_size(players),), np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self._action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        return observe(self.view(agent))

    def view(self, agent: str) -> View:
        """For letting an ordinary bot play some of the seats."""
        return self._game.view(self._seats[agent])

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(checked_seed(seed))
        # An episode must start with someone to move, so a first deal with a 31 in it is redealt.
        while True:
            self._game = Game(
                self.possible_agents, rules=self._game.rules, seed=self._random.getrandbits(64)
            )
            self._game.deal()
            if self._game.turn is not None:
                break
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._game.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game = self._game
        game.play(move_for(action))
        self._cumulative_rewards[self.agent_selection] = 0.0
        if game.turn is None:
            self._end_round()
        else:
            self.agent_selection = self.possible_agents[game.turn]
        if self.render_mode == "human":
            self.render()

    def _end_round(self) -> None:
        game = self._game
        while not self._is_one_round and game.turn is None and game.winner is None:
            game.deal()
        for agent in self.agents:
            seat = self._seats[agent]
            if self._is_one_round:
                self.rewards[agent], self.terminations[agent] = (
                    -float(game.results[0].losses[seat]),
                    True,
                )
            elif game.pennies[seat] is None or seat == game.winner:
                self.rewards[agent] = 1.0 if seat == game.winner else -1 / (len(game.names) - 1)
                self.terminations[agent] = True
        self._accumulate_rewards()
        if game.turn is not None:
            self.agent_selection = self.possible_agents[game.turn]
        self._deads_step_first()

    def render(self) -> str | Picture | None:
        """The table as the agent to act sees it."""
        view = self.view(self.agent_selection)
        if self.render_mode == "rgb_array":
            return picture_of(view)
        standing = ", ".join("out" if held is None else str(held) for held in view.pennies)
        lines = [f"Round {len(self._game.rounds)}, lap {lap(view)}. Pennies: {standing}."]
        if self._game.result:
            lines.append(
                str(Narrator(self._game.names, self._game.rules).result(self._game.result))
            )
        elif view.knocker is not None:
            lines.append(f"{self.possible_agents[view.knocker]} has knocked.")
        lines.append(f"{self.agent_selection} holds {' '.join(view.hand)}. Upcard: {view.upcard}.")
        if self.render_mode != "human":
            return "\n".join(lines)
        print(*lines, sep="\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""
