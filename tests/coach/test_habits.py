"""Small losses add up to habits, and chance to none."""

import json
from functools import cache

import pytest

from tests.command import assert_refused, thirtyone
from tests.games import play_out
from thirtyone import Game, Move, record
from thirtyone.bots import create
from thirtyone.bots.habit import Habit
from thirtyone.coach.habits import KINDS, Leak, habits_in
from thirtyone.coach.puzzles import find_puzzle, judge_game
from thirtyone.coach.review import review
from thirtyone.coach.steps import finish

CRUDE = Habit(lambda players, lap: 28)
"""It never knocks under 28, and takes any gain."""


@cache
def games():
    return [
        play_out(Game(["Zoë", "Bo"], seed=seed), [CRUDE, create("expert", seed)])
        for seed in range(8)
    ]


@pytest.fixture
def folder(tmp_path):
    for number, game in enumerate(games()):
        record.save(game, tmp_path / f"{number}.txt")
    return tmp_path


def habits(*arguments):
    return json.loads(thirtyone("habits", *arguments, "--json").stdout)


def test_a_crude_player_is_not_flattered_and_the_expert_is_not_blamed():
    grades = [
        [p.summary.values["play"].values["grade"] for p in review(g).players] for g in games()
    ]
    assert [crude for crude, _ in grades].count("best") <= 1
    assert {expert for _, expert in grades} == {"best"}


def test_the_command_reads_a_folder_and_counts_each_game_once(folder):
    (folder / "copy.txt").write_bytes((folder / "0.txt").read_text("utf-8").encode("utf-16"))
    (folder / "notes.txt").write_text("Buy milk")
    found = habits(folder, "--player", "zoe\u0308")
    costs = [habit["cost"] for habit in found["habits"]]
    assert (found["games"], costs) == (8, sorted(costs, reverse=True))
    assert {"late-knock", "needless-take"} <= {habit["habit"] for habit in found["habits"]}
    assert habits(folder, "--player", "Bo")["habits"] == []


def test_the_command_names_what_is_wrong(folder):
    assert_refused(thirtyone("habits", folder / "0.txt", "--player", "Ann"), "'Zoë' and 'Bo'")
    assert_refused(thirtyone("habits", folder / "none.txt", "--player", "Bo"), "No such file")
    (folder / "notes.txt").write_text("Buy milk")
    assert_refused(thirtyone("habits", folder / "notes.txt", "--player", "Bo"), "notes.txt: Line 1")


def test_the_arena_says_why_each_bot_loses():
    done = thirtyone("arena", "easy", "expert", "--games", 8, "--seed", 1, "--why", "--json")
    easy, expert = (seat["why"]["habits"] for seat in json.loads(done.stdout)["seats"])
    assert (easy[0]["habit"], expert) == ("early-knock", [])


def test_one_blunder_is_no_habit_and_many_small_ones_are():
    blunder, slip = Leak(1, 0.5, 0.25), Leak(3, 0.03, 0.0003)
    found = habits_in([{"gift": blunder}, *[{"late-knock": slip}] * 9])
    assert [(each.habit, each.times) for each in found] == [("late-knock", 27)]


def test_a_games_examples_are_of_their_kind():
    examples = finish(judge_game(games()[0], 0, frozenset())).examples
    assert examples
    for kind, posed in examples.items():
        assert kind != "late-knock" or posed.position.moves[0].move == "knock"
        assert not next(m for m in posed.position.moves if m.move == posed.position.played).as_good


@pytest.mark.parametrize("is_opposite", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_a_habits_puzzles_punish_it_or_reward_it(kind, is_opposite):
    position = finish(find_puzzle(1, kind, is_opposite)).position
    habitual, other = (Move(move).action for move in (position.played, position.moves[0].move))
    if is_opposite:
        habitual, other = other, habitual
    expected = {
        "early-knock": habitual == "knock",
        "late-knock": other == "knock",
        "needless-take": (habitual, other) == ("take", "draw"),
        "missed-take": (habitual, other) == ("draw", "take"),
    }
    assert expected.get(kind, habitual == "discard")
    assert position.pennies_lost >= 0.08
