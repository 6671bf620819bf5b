import json
import os
import re
import signal
import subprocess
import sys

import pytest
from rich.cells import cell_len

from tests.command import COMMAND, assert_refused, heed_ctrl_c, read_until, thirtyone
from thirtyone import Game, record

A_WHOLE_GAME = "d\n1\n" * 400


@pytest.fixture
def play(tmp_path):
    return lambda *flags, **options: thirtyone(
        "play", "--data", tmp_path / "data", *flags, **options
    )


def test_a_piped_game_is_played_to_the_end_and_replays(play, tmp_path):
    done = play("--seed", 1, "--record", tmp_path / "game.txt", typed=A_WHOLE_GAME)
    assert (done.returncode, done.stderr) == (0, "")
    summary = json.loads(thirtyone("replay", tmp_path / "game.txt", "--json").stdout)
    assert summary["names"] == ["You", "Bruno", "Lily"]
    [unseen] = re.findall(r"The bots played (\d+) more rounds", done.stdout)
    assert summary["rounds"] == done.stdout.count(" Round ") + int(unseen)
    won = f"{summary['names'][summary['winner']]} wins the game!"
    assert won in done.stdout
    assert won in thirtyone("replay", tmp_path / "game.txt").stdout
    assert_refused(play("--resume"), "no unfinished game")


def test_wrong_input_gets_a_reason_and_the_prompt_again(play):
    twin = Game(["Ann", "Bo"], seed=1)
    twin.deal()
    card = twin.view(twin.turn).hand[0].symbol
    typed = f"fold\n\n1\nTAKE\n4\n9\nknock\n{card}\n"
    out = play("--humans", "Ann,Bo", "--seed", 1, typed=typed).stdout
    for reason in (
        "I don't know 'fold'. Type draw, take or knock.",
        "draw or take a card first",
        "you just took it",
        "Type 1, 2, 3 or 4",
        "you have four cards",
        f", discarded {card}.",
    ):
        assert reason in out


def test_a_game_left_in_mid_turn_resumes_there_and_a_new_game_does_not_cost_it(play, tmp_path):
    path = tmp_path / "game.txt"
    assert "--resume" in play("--seed", 4, "--record", path, typed="d\n").stdout
    before = path.read_text()
    assert len(record.load(path).view(0).hand) == 4
    play("--humans", "Zed", typed=A_WHOLE_GAME)
    assert "Discard which card?" in play("--resume", typed="").stdout
    play("--resume", typed=A_WHOLE_GAME)
    assert path.read_text().startswith(before)
    assert record.load(path).winner is not None


def test_a_game_saved_with_other_comments_resumes_along_with_its_copy(play, tmp_path):
    copy = tmp_path / "game.txt"
    play("--seed", 4, "--record", copy, typed="k\nd\n1\n")
    for path in (copy, *tmp_path.glob("data/games/*.txt")):
        assert "\n# " in path.read_text()
        path.write_text(path.read_text().replace("\n# ", "\n# In other words: "))
    assert play("--resume", typed=A_WHOLE_GAME).stderr == ""
    assert record.load(copy).winner is not None


def test_ctrl_c_leaves_quietly(tmp_path):
    command = [*COMMAND, "play", "--seed", "4", "--data", tmp_path]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, preexec_fn=heed_ctrl_c, **pipes) as game:
        read_until(game.stdout.fileno(), "nock?")
        game.send_signal(signal.SIGINT)
        game.wait(20)
        assert (game.returncode, game.stderr.read()) == (0, b"")
        assert b"--resume" in game.stdout.read()


def test_an_existing_file_is_not_overwritten(play, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("precious")
    assert_refused(play("--record", path), "already exists")
    play()
    assert_refused(play("--resume", "--record", path), "already exists")
    assert path.read_text() == "precious"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--bots", "clever"], "no bot called 'clever'"),
        (["--bots", ""], "2 to 100 players"),
        (["--rule", "pennies=99"], "must be 1 to 10"),
        (["--rule", "jokers=2"], "not a rule"),
        (["--humans", "Ann,ann"], "name of their own"),
        (["--seed", "x"], "--seed"),
        (["--resume", "--bots", "easy"], "Leave out --bots"),
        (["--record", "no/such/folder/game.txt"], "No such file"),
    ],
)
def test_a_wrong_call_gets_one_message(play, flags, cause):
    assert_refused(play(*flags), cause)


def test_names_are_text(play):
    out = play("--humans", "[red]A:smile:,\x1b[2JB", "--seed", 4, typed=A_WHOLE_GAME).stdout
    assert "[red]A:smile:" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("columns", [24, 34, 50])
def test_a_narrow_console_without_unicode(play, columns):
    flags = ["--humans", "Zoë", "--scoring", "bus", "--seed", 2]
    done = play(
        *flags, typed="t\n4\n" + A_WHOLE_GAME, PYTHONIOENCODING="ascii", COLUMNS=str(columns)
    )
    lines = [line for line in done.stdout.splitlines()[:-1] if "? " not in line]
    assert done.stdout.isascii()
    assert re.search(r"discard the\s+\w+: you\s+just", done.stdout)
    assert max(map(cell_len, lines)) <= columns


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminal")
def test_at_one_keyboard_a_hand_is_wiped_before_the_next_person_looks(tmp_path):
    ours, theirs = os.openpty()
    command = [*COMMAND, "play", "--humans", "Ann,Bo", "--seed", "1", "--data", tmp_path]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as game:
        os.close(theirs)
        try:
            assert "'s hand" not in read_until(ours, "press Enter")
            os.write(ours, b"\n")
            turn = read_until(ours, "nock?")
            assert "'s hand" in turn
            assert not re.search(r"\x1b\[[\d;]*\b[349]\d[\d;]*m", turn)
            os.write(ours, b"d\n1\n")
            visible = read_until(ours, "press Enter").split("\x1b[2J")[1]
            assert "\x1b[3J" in visible
            assert "hand" not in visible
        finally:
            game.kill()


def test_once_the_people_are_out_the_bots_finish_unseen_and_a_rematch_is_offered(tmp_path):
    ours, theirs = os.openpty()
    flags = ["--bots", "easy,easy,easy", "--rule", "pennies=1", "--seed", "3", "--data", tmp_path]
    quick = "from thirtyone.terminal.screen import Screen; Screen.pause = lambda *_: None"
    code = f"{quick}; from thirtyone.cli import main; main()"
    with subprocess.Popen(
        [sys.executable, "-c", code, "play", *flags], stdin=theirs, stdout=theirs
    ) as game:
        try:
            os.write(ours, b"k\n")
            after = read_until(ours, "Play again?").partition("and are out")[2]
            assert ("The bots played" in after, "Round" in after) == (True, False)
            os.write(ours, b"y\n")
            read_until(ours, "Round 1")
        finally:
            game.kill()
    assert len(list(tmp_path.glob("games/*.txt"))) == 2


def test_a_child_gets_a_head_start_and_easy_bots(play, tmp_path):
    play("--children", "Mia", "--record", tmp_path / "game.txt")
    game = record.load(tmp_path / "game.txt")
    assert (game.names[0], game.first_pennies) == ("Mia", (5, 3, 3))
    [setup] = (tmp_path / "data").rglob("*.json")
    assert json.loads(setup.read_text())["bots"] == [None, "easy", "easy"]
    assert_refused(play("--humans", "Ann,Bo", "--children", "Mia"), "'Mia', who is not in --humans")
    assert_refused(play("--resume", "--children", "Mia"), "Leave out --children")


def test_only_a_child_is_asked_before_a_hopeless_knock_and_after_resuming_too(play):
    twin = Game(["Ann", "Bo"], seed=1)
    twin.deal()
    first, second = twin.names[twin.turn], twin.names[1 - twin.turn]
    doubt = f"You have only {twin.rounds[0].scores[twin.turn]}."
    game = ("--humans", "Ann,Bo", "--seed", 1, "--children")
    grown_up = play(*game, second, typed="k\n").stdout
    assert doubt not in grown_up
    assert f"{first} knocked" in grown_up
    thinks_again = play(*game, first.lower(), typed="k\nn\n").stdout
    assert doubt in thinks_again
    assert "knocked" not in thinks_again
    insists = play("--resume", typed="k\ny\n").stdout
    assert doubt in insists
    assert f"{first} knocked" in insists


def test_a_save_of_the_first_release_goes_on(play, tmp_path):
    play("--seed", 1, typed="d\n1\n")
    [setup] = (tmp_path / "data").rglob("*.json")
    setup.write_text('{"bots": [null, "medium", "medium"], "bus": false, "copy": null}')
    assert "the game!" in play("--resume", typed=A_WHOLE_GAME).stdout
