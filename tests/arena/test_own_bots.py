import json
import os
import pickle
import re
import shlex
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.command import COMMAND, assert_refused, thirtyone
from tests.games import stacked
from tests.server.talking import Client
from tests.serving import QUICK
from tests.staging import TOKENS
from tests.tournament.test_hand_ins import lay_out, needy
from thirtyone import record
from thirtyone.bots import best_discard, known_cards, lap, unseen_cards
from thirtyone.bots.authored import BotFile

EXAMPLES = Path(__file__).parent.parent.parent / "examples"
BOTS = """
import os, random
print("loading")
games_seen = set()

def chatty(view):
    print("thinking")
    os.write(1, b"below Python")
    games_seen.add(view.results[:1])
    assert len(games_seen) <= 2, "it remembers an earlier game"
    return random.choice(view.legal_moves)

class Raises:
    def __call__(self, view):
        return "draw" if len(view.hand) == 3 else 1 / 0

def illegal(view):
    return "fold"

def stuck(view):
    while True:
        pass
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    path = tmp_path / "c:my bots" / "mine.py"
    path.parent.mkdir()
    path.write_text(BOTS)
    return path


def arena(*arguments):
    result = json.loads(thirtyone("arena", *arguments, "--seed", 1, "--json").stdout)
    return [result["rounds"], *(seat["wins"] for seat in result["seats"])]


def test_the_helpers():
    game = stacked("AS KS 4H", "9D 8D 2H", upcard="7S", stock="3C")
    for move in ("take", "discard 4H", "draw"):
        game.play(move)
    view = game.view(1)
    assert (best_discard(view), lap(view), known_cards(view)) == (
        "discard 2H",
        1,
        (("7S",), view.hand),
    )
    assert sorted(unseen_cards(view)) == sorted([*game.rounds[-1].stock, "AS", "KS"])


@pytest.mark.parametrize("example", ["simple.py", "counting.py"])
def test_the_example_bots_beat_easy(example):
    _, won, lost = arena(f"{EXAMPLES / example}:play", "easy", "--games", 60)
    assert won > 2 * lost


def test_a_bot_starts_each_game_fresh_repeats_with_the_seed_and_cannot_spoil_json(bots):
    results = [arena(f"{bots}:chatty", "random", "--games", 30, "--jobs", jobs) for jobs in (1, 2)]
    assert results[0] == results[1]


def test_a_windows_path_is_read_rightly(monkeypatch):
    monkeypatch.setattr(Path, "read_bytes", lambda path: b"")
    file = BotFile.read(r"C:\bots\mine.py:play")
    assert (file.path.endswith(r"C:\bots\mine.py"), file.callable) == (True, "play")


@pytest.mark.parametrize("command", [["arena", "random"], ["play", "--humans", "Ann", "--bots"]])
def test_the_author_gets_the_traceback_the_view_and_a_record(bots, command):
    done = thirtyone(*command, f"{bots}:Raises", "--seed", 1, typed="d\n1\n" * 9)
    assert done.returncode == 1
    assert re.search(r"mine\.py.*else 1 / 0.*ZeroDivisionError.*View\(seat=", done.stderr, re.S)
    game = record.load(re.search(r'replay "(.*)"', done.stderr)[1])
    assert f"hand={game.view(game.turn).hand!r}" in done.stderr


def test_an_illegal_move_is_named(bots):
    assert (
        "played 'fold', but its legal moves were: draw, take"
        in thirtyone("arena", f"{bots}:illegal", "easy").stderr
    )


def test_a_bot_that_cannot_be_loaded_gets_one_message(tmp_path):
    path = tmp_path / "mine.py"
    assert_refused(thirtyone("arena", f"{path}:play", "easy"), "No such file")
    assert_refused(thirtyone("arena", f"{path}:", "easy"), "file.py:callable")
    path.write_text("play = 1")
    assert_refused(thirtyone("arena", path, "easy"), "no callable named play")
    path.write_text("\nimport nothing_like_it")
    assert_refused(
        thirtyone("serve", "--data", tmp_path, "--bot", f"Mine={path}:play"),
        "line 2, ModuleNotFoundError",
    )


def test_each_bot_has_its_own_helpers_and_data(tmp_path):
    for owner in ("ann", "bo"):
        lay_out(tmp_path, needy(f"{owner}/", owner))
    assert sum(arena(tmp_path / "ann/bot.py", tmp_path / "bo/bot.py", "--games", 4)[1:]) == 4


def test_a_bot_whose_data_is_only_in_the_current_folder_finds_it_there(tmp_path, monkeypatch):
    lay_out(tmp_path, needy("bots/", "ann"))
    (tmp_path / "bots/owner.txt").rename(tmp_path / "owner.txt")
    monkeypatch.chdir(tmp_path)
    assert sum(arena("bots/bot.py", "easy", "--games", 2)[1:]) == 2


def test_a_packed_bot_plays_where_its_folder_is_not(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder = lay_out(tmp_path / "mine", needy("", "ann"))
    sent = pickle.dumps(BotFile.read(str(folder / "bot.py")).packed())
    shutil.rmtree(folder)
    assert (
        pickle.loads(sent).fresh()(stacked("AS KS 4H", "9D 8D 2H", upcard="7S").view(0)) == "draw"
    )


@pytest.mark.parametrize(("encoding", "line"), [("latin-1", 2), ("utf-16", 1)])
def test_a_file_in_another_encoding_gets_pythons_message_with_its_line(tmp_path, encoding, line):
    (path := tmp_path / "mine.py").write_bytes("play = print\nname = 'Zoë'\n".encode(encoding))
    assert_refused(thirtyone("arena", path, "easy"), f"as UTF-8 (mine.py, line {line})")


def test_a_saved_game_runs_no_file_unless_it_is_named_again(bots):
    assert (
        "loading" in thirtyone("play", "--bots", f"{bots}:chatty", "--rule", "min_knock=30").stdout
    )
    resumed = thirtyone("play", "--resume").stdout
    assert ("loading" in resumed, "A stand-in plays" in resumed) == (False, True)
    assert "loading" in thirtyone("play", "--resume", "--bots", f"{bots}:chatty").stdout


def test_a_files_bot_is_named_after_it_and_comes_back_by_the_printed_command(tmp_path):
    bot = tmp_path / "my bots" / "timid.py"
    bot.parent.mkdir()
    bot.write_text("def play(view): return view.legal_moves[0]")
    left = thirtyone("play", "--bots", bot, "--data", tmp_path / "data", "--seed", 1).stdout
    assert "timid 1" in left
    resumed = thirtyone(*shlex.split(left.splitlines()[-1])[1:]).stdout
    assert ("timid 1" in resumed, "stand-in" in resumed) == (True, False)


def test_lost_games_are_saved(tmp_path):
    _, _, lost = arena("easy", "medium", "--games", 10, "--save-losses", tmp_path)
    games = [record.load(path) for path in tmp_path.iterdir()]
    assert [game.names[game.winner] for game in games] == ["medium"] * lost
    assert lost > 0


@pytest.mark.parametrize(
    ("bot", "logged"), [("chatty", ""), ("illegal", "played 'fold'"), ("stuck", "no answer")]
)
def test_a_served_bot_plays_or_is_stood_in_for(serve, bots, bot, logged):
    impatient = (
        QUICK
        + "from thirtyone.server import bot_process\nbot_process.THINKING_SECONDS = "
        + ("0.3" if bot == "stuck" else "20")
    )
    server = serve(flags=["--bot", f"Mine={bots}:{bot}"], prelude=impatient)
    assert server.ask("offer")[1]["bots"][-1] == "Mine"
    assert "no such bot" in server.ask("tables", bots=[f"{bots}:chatty"])[1]
    code = server.ask("tables", bots=["Mine", "easy"], start=True)[1]["code"]
    with Client(server, TOKENS[0], code) as page:
        while not ((table := page.hear()["table"])["game"]["turns"][0] or {}).get("action"):
            pass
    assert (table["seats"][0]["name"], table["seats"][0]["standIn"]) == ("Mine", bool(logged))
    assert logged in server.log.read_text()


def test_a_cluster_gives_the_same_result_with_a_worker_killed_on_the_way(bots, tmp_path):
    from distributed import LocalCluster

    marker = tmp_path / "playing"
    bots.write_text(
        f"import random, pathlib\ndef play(view):\n    pathlib.Path({str(marker)!r}).touch()\n    return random.choice(view.legal_moves)"
    )
    matches = [(f"{bots}:play", "greedy:20", "--games", "600"), ("hard", "easy", "--games", "500")]
    alone = [arena(*match) for match in matches]
    marker.unlink()
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=2, **options) as cluster:
        flags = ["--cluster", cluster.scheduler_address]
        with subprocess.Popen(
            [*COMMAND, "arena", *matches[0], *flags, "--seed", "1", "--json"],
            stdout=subprocess.PIPE,
        ) as run:
            while not marker.exists():
                assert run.poll() is None
                time.sleep(0.01)
            bots.unlink()  # The workers have only what they were sent.
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            result = json.loads(run.stdout.read())
        assert [result["rounds"], *(seat["wins"] for seat in result["seats"])] == alone[0]
        assert arena(*matches[1], *flags) == alone[1]


def test_a_cluster_that_is_not_there_gets_one_message(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        call = ["arena", "easy", "easy", "--cluster", f"tcp://127.0.0.1:{closed.getsockname()[1]}"]
        assert_refused(thirtyone(*call), "No Dask scheduler answers")
        (tmp_path / "distributed.py").write_text("raise ImportError")
        assert_refused(thirtyone(*call, PYTHONPATH=str(tmp_path)), "[cluster]")
