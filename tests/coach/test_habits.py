"""Small losses add up to habits, and chance to none."""

import json
import os
from functools import cache
from random import Random

import pytest

from tests.command import assert_refused, thirtyone
from tests.games import play_out
from thirtyone import Game, Move, record
from thirtyone.bots import create
from thirtyone.bots.habit import Habit
from thirtyone.coach.habits import habits_in
from thirtyone.coach.judging import Judgement
from thirtyone.coach.leaks import KINDS, Leak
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


def game_with(**leaks):
    """Each kind's times and cost."""
    named = {kind.replace("_", "-"): Leak(*leak) for kind, leak in leaks.items()}
    cost = sum(leak.cost for leak in named.values())
    return Judgement(50, cost, 4 * cost, 0, named)


def late_knocker(dice, games):
    """Her slips come in clusters: some games have none, and a long one has many."""
    counts = (int(dice.expovariate(1 / 4)) for _ in range(games))
    return [game_with(late_knock=(times, times * dice.uniform(0.01, 0.04))) for times in counts]


def test_one_bad_game_is_no_habit_and_many_small_slips_are():
    found = habits_in([game_with(gift=(30, 0.9)), *[game_with(late_knock=(3, 0.03))] * 9])
    assert [(each.habit, each.times) for each in found] == [("late-knock", 27)]


def test_a_player_who_does_not_change_is_seldom_told_of_a_trend():
    dice = Random(1)
    trends = [each.trend for _ in range(500) for each in habits_in(late_knocker(dice, 20))]
    assert trends.count("unclear") >= 450


def test_a_habit_that_is_dropped_fades_and_never_grows():
    dice, heard = Random(2), []
    for _ in range(100):
        games = late_knocker(dice, 12) + [game_with()] * 8
        heard.append({each.trend for n in range(13, 21) for each in habits_in(games[:n])})
    assert sum("fading" in words for words in heard) >= 80
    assert not any("growing" in words for words in heard)


def test_nobody_is_told_the_opposite_of_their_habit():
    found = habits_in([game_with(late_knock=(5, 0.05), early_knock=(1, 0.04))] * 10)
    assert [each.habit for each in found] == ["late-knock"]


def test_the_command_takes_the_games_oldest_first(tmp_path):
    """Named files are in the order given, and a folder's by when they were saved."""
    files = [tmp_path / f"game {number}.txt" for number in range(16)]
    for seed, file in enumerate(files):
        bots = [create("greedy:17" if seed < 8 else "expert", seed), create("medium")]
        record.save(play_out(Game(["Ann", "Bo"], seed=seed), bots), file)
        os.utime(file, (1e9, 1e9))

    def trend(*paths):
        return habits(*paths, "--player", "Ann")["habits"][0]["trend"]

    assert (trend(tmp_path), trend(*reversed(files))) == ("fading", "growing")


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
