import json
import os
import signal
import subprocess

import pytest

from tests.command import COMMAND, assert_refused, heed_ctrl_c, read_until, thirtyone
from thirtyone import Rules
from thirtyone.arena.batches import play_batches
from thirtyone.arena.crew import local_crew
from thirtyone.arena.match import Match
from thirtyone.arena.tally import Tally
from thirtyone.bots import create
from thirtyone.cli import main
from thirtyone.sim.games import CompiledGames


def play(bots, games, jobs=1, seed=1):
    match = Match.between(bots, Rules(), seed)
    with local_crew(match, jobs) as crew:
        return sum(play_batches(crew, match, range(games)), Tally((0,) * len(bots)))


def test_a_seed_gives_the_same_result_whatever_the_jobs():
    bots = ["expert", "hard", "random"]
    assert play(bots, 12, jobs=1) == play(bots, 12, jobs=3) != play(bots, 12, seed=2)


def test_greedy_matches_the_c_baseline_in_turns_a_round_and_no_seat_is_favoured():
    tally = play(["greedy"] * 4, 40_000)
    assert tally.turns / tally.rounds == pytest.approx(13.236, abs=0.05)
    assert [tally.share(seat) for seat in range(4)] == pytest.approx([0.25] * 4, abs=0.008)


@pytest.mark.parametrize("players", [2, 4, 8])
@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(players, better, worse):
    assert play([better, *[worse] * (players - 1)], 4000).interval(0)[0] > 1 / players


def test_intervals_and_noise():
    assert Tally((50, 50)).interval(0) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Tally((0, 10)).interval(0) == pytest.approx((0, 0.2775), abs=1e-4)
    assert (Tally((58, 42)).differ(0, 1), Tally((61, 39)).differ(0, 1)) == (False, True)


def test_the_table_says_what_is_only_noise():
    out = thirtyone(
        "arena", "greedy", "greedy:25", "random", "--games", 200, "--seed", 1, "--rule", "pennies=2"
    ).stdout
    assert "may be only noise" in out
    assert "beats random" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["easy"], "2 to 100"),
        (["easy", "clever"], "no bot"),
        (["easy", "easy", "--games", "0"], "from 1 up"),
    ],
)
def test_a_wrong_call_gets_one_message(arguments, cause):
    assert_refused(thirtyone("arena", *arguments), cause)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminal")
def test_a_progress_bar_shows_and_ctrl_c_prints_what_was_played():
    ours, theirs = os.openpty()
    command = [*COMMAND, "arena", "easy", "medium", "--games", str(10**12), "--json"]
    options = {"env": os.environ | {"TERM": "xterm"}, "preexec_fn": heed_ctrl_c}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, **options) as arena:
        os.close(theirs)
        read_until(ours, " games")
        arena.send_signal(signal.SIGINT)
        read_until(ours, "Stopped after")
        result = json.loads(arena.stdout.read())
    assert result["games"] == sum(seat["wins"] for seat in result["seats"]) > 0


def test_a_bot_with_no_twin_in_the_simulator_is_an_error_and_does_not_play_at_random():
    with pytest.raises(TypeError, match="no twin"):
        CompiledGames([create("easy"), lambda view: "draw"], Rules(), 0)


def test_a_bug_is_not_reported_as_a_wrong_call(monkeypatch):
    monkeypatch.setattr("thirtyone.cli.arena.run", lambda options: int("bug"))
    with pytest.raises(ValueError, match="invalid literal"):
        main(["arena", "easy", "easy"])
