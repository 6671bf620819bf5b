import pickle
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.wrappers.vector import NormalizeReward, RecordEpisodeStatistics
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import any_rules, play_out, stacked, table_of
from tests.sim.test_twins import follow
from thirtyone import IllegalMove
from thirtyone.bots import create
from thirtyone.bots.expert import read
from thirtyone.env import as_bot, vector_env
from thirtyone.env.picture import picture_of

AGENT = "greedy:26"


def first_legal(tables):
    """A knock where it may, which keeps games short."""
    return 6 - tables.unwrapped.action_masks()[:, ::-1].argmax(1)


def run(tables, steps=40):
    return [tables.step(first_legal(tables))[:3] for _ in range(steps)]


def are_alike(one, other):
    return all(
        np.array_equal(a, b)
        for pair in zip(one, other, strict=True)
        for a, b in zip(*pair, strict=True)
    )


@settings(max_examples=25)
@given(
    any_rules,
    st.lists(
        st.sampled_from(["easy", "medium", "hard", "expert", "duelist", "random"]),
        min_size=1,
        max_size=4,
    ),
    st.integers(0, 2**40),
)
def test_it_is_the_engines_game_step_for_step(rules, opponents, seed):
    rules = replace(rules, pennies=min(rules.pennies, 2))
    turns = [
        (view, move)
        for view, name, move, _ in follow([AGENT, *opponents], rules, seed, 500)
        if name == AGENT
    ]
    tables = vector_env(1, opponents, rules, render_mode="rgb_array")
    seen = tables.reset(seed=seed)[0]
    for at, (view, move) in enumerate(turns):
        features, choices = read(view)
        assert seen[0].tolist() == pytest.approx(features, abs=1e-5)
        assert set(np.flatnonzero(tables.action_masks()[0])) == set(choices.values())
        assert np.array_equal(tables.render()[0], picture_of(view))
        seen, [reward], [is_over], _, _ = tables.step([choices[move]])
        assert is_over == (at == len(turns) - 1)
        if not is_over:
            paid = [result.losses for result in turns[at + 1][0].results[len(view.results) :]]
            gained = sum(
                (sum(each) - each[view.seat]) / len(opponents) - each[view.seat] for each in paid
            )
            assert reward == pytest.approx(gained / 4)
    if turns:
        *_, (_, _, _, match) = follow([AGENT, *opponents], rules, seed, 500)
        assert reward == (1 if match["wins"][0] else -1)


def test_one_seed_gives_each_table_the_next_and_a_copy_plays_on_alike():
    many, one = vector_env(3, ["expert"]), vector_env(1, ["expert"])
    assert np.array_equal(many.reset(seed=5)[0][2], one.reset(seed=[7])[0][0])
    first, copy = run(many), pickle.loads(pickle.dumps(many))
    assert are_alike(run(many), run(copy))
    many.reset(seed=5)
    assert are_alike(run(many), first)
    many.reset()
    assert not are_alike(run(many), first)


def test_the_step_after_a_games_end_starts_the_next_whatever_its_action():
    tables = RecordEpisodeStatistics(NormalizeReward(vector_env(64, ["medium"])))
    tables.reset(seed=1)
    was_over, episodes = np.zeros(64, bool), 0
    for _ in range(40):
        assert tables.unwrapped.action_masks().any(1).all()
        seen, rewards, is_over, is_cut, info = tables.step(first_legal(tables))
        assert seen in tables.observation_space
        assert not (rewards[was_over].any() or is_over[was_over].any() or is_cut.any())
        assert seen[was_over].any(1).all()
        was_over, episodes = is_over, episodes + np.sum(info.get("_episode", 0))
    assert episodes > 64


def test_an_illegal_action_forfeits_and_the_other_modes_of_reset_work():
    same, never = (vector_env(2, autoreset_mode=mode) for mode in ("SameStep", "Disabled"))
    for tables in (same, never):
        tables.reset(seed=1)
    seen, rewards, is_over, _, info = same.step([0, 4])
    assert (rewards[0], is_over.tolist(), info["final_info"]["illegal_move"].tolist()) == (
        -1,
        [True, False],
        [True, False],
    )
    assert (info["final_obs"][1], seen[0].any()) == (None, True)
    never.step([0, 4])
    with pytest.raises(gymnasium.error.ResetNeeded):
        never.step([4, 0])
    assert np.array_equal(never.reset(options={"reset_mask": is_over})[0], seen)


@pytest.mark.filterwarnings("error")
def test_gymnasium_makes_it_by_name():
    tables = gymnasium.make_vec("thirtyone.env:thirtyone_vector-v0", 4, opponents=["easy"] * 3)
    assert tables.reset()[0].shape == (4, 248)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: vector_env(0), "1 to 100,000"),
        (lambda: vector_env(2, "hard"), "a list of built-in"),
        (lambda: vector_env(2, [create("easy")]), "Only solo_env"),
        (lambda: vector_env(2, ["clever"]), "no bot called"),
        (lambda: vector_env(2, []), "2 to 100"),
        (lambda: vector_env(2).reset(seed=[1]), "each of the 2"),
        (lambda: vector_env(2).reset(seed=1.5), "A seed must be a whole number"),
        (lambda: vector_env(2).reset(seed=[1, [2]]), "A seed must be a whole number"),
        (lambda: vector_env(2).reset(options={"reset_mask": [1, [0]]}), "reset_mask.*ragged"),
        (lambda: [(t := vector_env(2)).reset(), t.step([4, [4, 5]])], "actions.*ragged"),
        (lambda: vector_env(2, autoreset_mode="Soon"), "SameStep"),
        *(
            (lambda bad=bad: [(t := vector_env(2)).reset(), t.step(bad)], "whole numbers")
            for bad in ([4], [4, 7], [-1, 4], [4.0, 4.0])
        ),
    ],
)
def test_a_wrong_call_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_policy_becomes_an_ordinary_bot():
    bot = as_bot(lambda observation, mask: np.flatnonzero(mask)[-1] + 0 * observation[247])
    assert play_out(table_of(2, seed=1), [bot, create("medium")]).winner is not None
    with pytest.raises(IllegalMove, match="one action"):
        as_bot(lambda _, mask: mask)(stacked("AS KS 4H", "9D 8D 2H").view(0))
    with pytest.raises(IllegalMove, match=r"allows \[4, 5, 6\]"):
        as_bot(lambda *_: 0)(stacked("AS KS 4H", "9D 8D 2H").view(0))


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_the_mask_comes_through_a_wrapper_in_the_info(mode):
    tables = RecordEpisodeStatistics(vector_env(8, ["medium"], autoreset_mode=mode))
    info = tables.reset(seed=1)[1]
    for _ in range(30):
        assert np.array_equal(info["action_mask"], tables.unwrapped.action_masks())
        info["action_mask"][:] = False
        info = tables.step(first_legal(tables))[4]
        assert "illegal_move" not in info.get("final_info", info)


def test_changing_an_observation_in_place_changes_no_later_one():
    tables, first_only = vector_env(2), {"reset_mask": np.array([True, False])}
    for call in (lambda: tables.reset(seed=1), lambda: tables.step([4, 4])):
        seen = call()[0]
        kept = seen[1].copy()
        seen -= 1
        assert np.array_equal(tables.reset(options=first_only)[0][1], kept)


@pytest.mark.parametrize("seed", [np.int64(2**63 - 1), np.uint64(2**64 - 1), 10**30])
def test_a_huge_seed_gives_each_table_the_next(seed):
    second = vector_env(2).reset(seed=seed)[0][1]
    assert np.array_equal(second, vector_env(1).reset(seed=[int(seed) + 1])[0][0])
