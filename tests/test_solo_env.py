import pickle
import random
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tests.games import stacked
from thirtyone import Card, Rules
from thirtyone.bots import create
from thirtyone.env import ACTIONS, observe_solo, solo_env

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("opponents", [["hard"], ["expert", create("easy"), "random"]])
def test_it_passes_check_env(opponents):
    check_env(solo_env(opponents))


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(pennies=1, free_ride=False, decks=3, three_aces=True)]
)
def test_an_episode_is_a_game_whose_last_reward_is_positive_only_for_a_win(rules):
    table, agent, outcomes = (
        solo_env(["easy", str(EXAMPLES / "simple.py")], rules),
        create("medium"),
        set(),
    )
    for seed in range(25):
        observation, is_over = table.reset(seed=seed)[0], False
        while not is_over:
            assert {ACTIONS[a] for a in np.flatnonzero(table.action_masks())} == {
                *table.view().legal_moves
            }
            observation, reward, is_over, _, _ = table.step(ACTIONS.index(agent(table.view())))
            assert observation in table.observation_space
        outcomes.add((reward, table.view().pennies[0] is not None))
    assert outcomes == {(1, True), (-1, False)}


def test_gymnasium_makes_it_by_name_in_a_new_process():
    make = "import gymnasium; gymnasium.make('thirtyone.env:thirtyone_solo-v0', opponents=['easy'], render_mode=None).reset()"
    subprocess.run([sys.executable, "-W", "error", "-c", make], check=True)


def played_on(table, steps=999):
    agent, views = create("medium"), []
    while len(views) < steps and table.view().turn == 0:
        table.step(ACTIONS.index(agent(table.view())))
        views.append(table.view())
    return views


@pytest.fixture
def dicey(tmp_path):
    (path := tmp_path / "dicey.py").write_text("""import random, numpy
seen = [random.randrange(9)]
def play(view):
    seen.append(numpy.random.randint(9) + random.randrange(9))
    return view.legal_moves[sum(seen) % len(view.legal_moves)]""")
    return str(path)


def test_a_seed_repeats_a_files_chances_and_leaves_the_learners_alone(dicey):
    table, games = solo_env([dicey]), []
    for learners in (1, 2):
        random.seed(learners)
        np.random.seed(learners)
        table.reset(seed=5)
        games.append(played_on(table))
        assert random.random() == random.Random(learners).random()
        assert np.random.random() == np.random.RandomState(learners).random()
    assert games[0] == games[1]


def test_a_pickled_copy_plays_on_alike(dicey):
    table = solo_env(["easy", "medium", "hard", "expert", "duelist", "random", "greedy", dicey])
    table.reset(seed=1)
    played_on(table, 5)
    copy = pickle.loads(pickle.dumps(table))
    assert played_on(copy) == played_on(table) != []


def test_an_illegal_action_forfeits():
    table = solo_env()
    table.reset(seed=1)
    _, *outcome, info = table.step(0)
    assert (outcome, info["illegal_move"]) == ([-1, True, False], "discard 2C")
    assert info["action_mask"].all()
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)


def test_the_observation_is_as_documented_and_shows_no_hidden_card():
    def seen(hidden):
        game = stacked("AS KS 4H", f"9D 8D {hidden}", upcard="7D", stock="3C 5C 6H")
        for move in ("draw", "discard 3C", "draw", "discard 9D"):
            game.play(move)
        return observe_solo(game.view(0))

    observation = seen("2H")
    assert observation.tolist() == seen("AH").tolist()
    assert observation[:24:6] * 31 == pytest.approx([10, 11, 21, 21])
    assert observation[12:18] == pytest.approx([21 / 31, 4 / 11, 74 / 46 / 8, 4 * 3 / 46, 0, 0])
    assert observation[34:40] == pytest.approx([4 / 11, 0, 0, 0, 1 / 5, 9 / 11])
    hand, upcard, unseen = observation[40:196].reshape(3, 52)
    held, discarded, passed = observation[202:].reshape(3, 52)
    assert (hand.sum(), unseen.sum(), held.sum()) == (3, 46, 0)
    assert [*map(np.flatnonzero, (upcard, discarded, passed))] == [
        Card(c).number for c in ("9D", "9D", "3C")
    ]


def test_it_draws_the_picture_that_stable_baselines_asks_for():
    table = gymnasium.make("thirtyone.env:thirtyone_solo-v0", render_mode="rgb_array")
    table.reset(seed=1)
    before = table.render()
    table.step(ACTIONS.index("draw"))
    assert (before.shape, before.dtype) == ((192, 256, 3), np.uint8)
    assert not np.array_equal(table.render(), before)


def test_a_masked_policy_plays_a_vector_of_them_from_the_info():
    tables = gymnasium.make_vec("thirtyone.env:thirtyone_solo-v0", 2, opponents=["easy"])
    info, games = tables.reset(seed=1)[1], 0
    while games < 4:
        masks = info["action_mask"]
        assert np.array_equal(masks, tables.call("action_masks"))
        _, _, is_over, _, info = tables.step([np.flatnonzero(mask)[-1] for mask in masks])
        assert info["action_mask"][is_over].all()
        assert "illegal_move" not in info
        games += is_over.sum()


def test_a_seed_may_be_one_of_numpys():
    assert np.array_equal(solo_env().reset(seed=np.int64(3))[0], solo_env().reset(seed=3)[0])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda table: table.step([52]), "An action must be a whole number"),
        (lambda table: table.step(52.0), "An action must be a whole number"),
        (lambda table: table.reset(seed="1"), "A seed must be a whole number"),
        (lambda _: solo_env(render_mode="film"), "'rgb_array' or None"),
    ],
)
def test_a_wrong_call_names_its_cause(call, cause):
    table = solo_env()
    table.reset(seed=1)
    with pytest.raises(ValueError, match=cause):
        call(table)
