"""The page finds the very habits and trends that Python does."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest

import thirtyone
from tests.coach.test_habits import game_with
from thirtyone.coach.habits import habits_in
from thirtyone.coach.leaks import KINDS
from thirtyone.words.wire import encode

MODULE = Path(thirtyone.__file__).parent / "web/js/core/habits.js"
PROGRAM = f"""
import {{ readFileSync }} from "node:fs";
import {{ habitsIn }} from "{MODULE.as_uri()}";
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(habitsIn)));
"""


def some_player(dice):
    """Each kind of slip has one rate up to some game, and another after it."""
    games = dice.randint(1, 30)
    change = dice.randint(0, games)
    rates = {kind: dice.choices([0, 0.5, 3, 9], k=2) for kind in KINDS}

    def leak(rate):
        times = int(rate * dice.expovariate(1))
        return times, round(dice.gauss(0.02 * times, 0.005), 4)

    return [
        game_with(**{kind: leak(rate[game >= change]) for kind, rate in rates.items()})
        for game in range(games)
    ]


def test_the_page_and_python_agree():
    dice = Random(1)
    players = [some_player(dice) for _ in range(300)]
    node = ["node", "--input-type=module", "--eval", PROGRAM]
    on_the_page = json.loads(subprocess.check_output(node, input=encode(players)))
    in_python = json.loads(encode([habits_in(games) for games in players]))
    for shown, found in zip(on_the_page, in_python, strict=True):
        assert shown == [each | {"cost": pytest.approx(each["cost"], abs=1e-4)} for each in found]
    assert {each["trend"] for found in in_python for each in found} == {
        "fading",
        "growing",
        "unclear",
    }
