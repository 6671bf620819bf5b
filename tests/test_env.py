import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tests.games import stacked
from thirtyone import Game, IllegalMove, Rules
from thirtyone.env import ACTIONS, env, observe

# PettingZoo knows its own card games by name, and advises every other against dict observations.
pytestmark = pytest.mark.filterwarnings("ignore:Observation")


@pytest.mark.parametrize("episode", ["game", "round"])
@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, Rules(pennies=1, free_ride=False)),
        (4, Rules()),
        (12, Rules(opening_take=True, three_of_a_kind=30.5)),
    ],
)
def test_pettingzoos_own_tests(players, rules, episode):
    api_test(env(players, rules, episode=episode), num_cycles=200)
    seed_test(lambda: env(players, rules, episode=episode), num_cycles=100)


def totals_of_an_episode(table, seed):
    table.reset(seed=seed)
    random, totals = np.random.default_rng(seed), dict.fromkeys(table.agents, 0.0)
    for agent in table.agent_iter():
        observation, reward, is_over, _, _ = table.last()
        totals[agent] += reward
        table.step(None if is_over else random.choice(np.flatnonzero(observation["action_mask"])))
    return sorted(totals.values())


def test_rewards():
    for seed in range(20):
        assert totals_of_an_episode(env(5), seed) == [-0.25] * 4 + [1]
        assert totals_of_an_episode(env(3, episode="round"), seed)[0] in (-1, -2)


def test_an_episode_starts_with_a_turn_even_if_a_31_is_dealt(monkeypatch):
    deals, deal = iter([{"hands": ["AS KS QS", "2C 3D 4H"], "upcard": "5C"}, {}]), Game.deal
    monkeypatch.setattr(Game, "deal", lambda game: deal(game, **next(deals)))
    table = env(2)
    table.reset(seed=1)
    assert table.last()[0]["action_mask"].sum() == 3


def test_the_observation_is_as_documented():
    game = stacked("2C 3C 4C", "2D 3D AS", upcard="2H", pennies=[1, 3])
    for move in ("take", "discard 4C"):
        game.play(move)
    seen = observe(game.view(1))
    blocks = [np.flatnonzero(block).tolist() for block in seen["observation"][:208].reshape(4, 52)]
    assert blocks == [[8], [8], [1, 5, 51], [2]]
    assert seen["observation"][208:].tolist() == [4, 2, 0, 0, 1, 0, 1]
    assert [ACTIONS[n] for n in np.flatnonzero(seen["action_mask"])] == ["draw", "take", "knock"]
    assert (ACTIONS[0], ACTIONS[51], seen["action_mask"].dtype) == (
        "discard 2C",
        "discard AS",
        np.int8,
    )


def test_a_wrong_action_changes_nothing_and_the_table_renders():
    table = env(2, render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(IllegalMove, match="draw or take"):
        table.step(0)
    with pytest.raises(ValueError, match="0 to 54"):
        table.step(-1)
    assert table.render() == before
    assert f"holds {' '.join(table.view(table.agent_selection).hand)}." in before


def test_the_table_draws_a_picture():
    table = env(2, render_mode="rgb_array")
    table.reset(seed=1)
    assert table.render().shape == (192, 256, 3)
