"""A teacher's folder, with every way that a file can go wrong."""

import csv
import json
import os
import re
import signal
import subprocess

import pytest

from tests.command import COMMAND, assert_refused, heed_ctrl_c, thirtyone
from tests.serving import wait_until
from thirtyone import record

GOOD = "from thirtyone.bots import create\nplay = create('greedy:22')\n"
DICEY = "import random\nplay = lambda view: random.choice(list({*map(str, view.legal_moves)}))\n"
BAD = {
    "syntax": ("def play(view)\n", "would not load", "SyntaxError"),
    "missing": ("import nothing_like_it\n", "would not load", "nothing_like_it"),
    "unnamed": ("move = print\n", "would not load", "no callable named play"),
    "asks_first": ("name = input()\n", "would not load", "name = input()"),
    "raises": ("1 / 0", "raised an exception", "ZeroDivisionError"),
    "quits": ("raise SystemExit", "exited", "SystemExit"),
    "dies": ("import os; os._exit(3)", "exited", "replays"),
    "crashes": ("import ctypes; ctypes.string_at(0)", "exited", "crashes.py"),
    "illegal": ("return 'fold'", "played an illegal move", "'fold'"),
    "asks": ("import sys; sys.stdin.read()", "read the keyboard", "sys.stdin.read()"),
    "floods": ("while True: print('x' * 9999)", "printed too much", "1,000,000"),
    "eats": ("return bytearray(3 * 2**30)", "ran out of memory", "MemoryError"),
    "spins": ("return 10 ** 10 ** len('eight, or nine') ", "ran out of time", "spins.py"),
}


def write(folder, **sources):
    folder.mkdir(exist_ok=True)
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(source)
    return folder


def tournament(tmp_path, *arguments):
    done = thirtyone("tournament", *arguments, "--seed", 1, "--json", "--data", tmp_path / "data")
    assert done.returncode == 0, done.stderr
    return {bot["bot"]: bot for bot in json.loads(done.stdout)["bots"]}, done.stderr


@pytest.mark.parametrize("name", BAD)
def test_a_bot_that_always_fails_is_retired_and_its_author_is_told(tmp_path, name):
    source, cause, detail = BAD[name]
    source = source if cause == "would not load" else f"def play(view):\n    {source}\n"
    folder = write(tmp_path / "class", **{name: source})
    seconds = 0.05 if cause == "ran out of time" else 30
    bots, told = tournament(
        tmp_path, folder, "easy", "greedy", "--games", 40, "--jobs", 1, "--move-seconds", seconds
    )
    *others, bad = bots.values()
    assert (bad["bot"], bad["retired"], bad["games"], bad["forfeits"], bad["wins"]) == (
        f"{name}.py",
        True,
        12,
        12,
        0,
    )
    assert [(each["games"], each["forfeits"]) for each in others] == [(40, 0)] * 2
    assert all(bad["rating"] < each["rating"] for each in others)
    assert f"{name}.py {cause} in 12 of 12 games" in told
    assert detail in told
    game = record.load(re.search('replay "(.*)"', told)[1])
    assert cause == "would not load" or game.names[game.turn] == f"{name}.py"


def test_a_bot_that_turns_off_its_alarm_and_hangs_in_a_fault_report_still_forfeits(tmp_path):
    source = """import contextlib, os, signal, time
def play(view):
    signal.alarm(0)
    for descriptor in range(3, 9):
        with contextlib.suppress(OSError):
            os.write(descriptor, b"Fatal Python error: Segm")
    time.sleep(999)"""
    folder = write(tmp_path / "class", cut=source)
    _, told = tournament(tmp_path, folder, "easy", "--games", 2, "--move-seconds", 0.05)
    assert "cut.py ran out of time in 2 of 2 games" in told


def test_a_forfeit_costs_one_game_and_a_seed_repeats_whatever_the_jobs(tmp_path):
    flaky = f"import os, random\nif random.random() < 0.2: os._exit(1)\n{GOOD}"
    folder = write(tmp_path / "class", flaky=flaky, good=GOOD, dicey=DICEY, _helper="")
    runs = [
        tournament(
            tmp_path,
            folder,
            "medium",
            "--players",
            3,
            "--games",
            45,
            "--jobs",
            jobs,
            "--move-seconds",
            30,
        )[0]
        for jobs in (1, 3)
    ]
    assert runs[0] == runs[1]
    flaky = runs[0]["flaky.py"]
    assert (2 < flaky["forfeits"] < 20, flaky["wins"] > 2, flaky["retired"]) == (True, True, False)
    assert 3 * sum(bot["wins"] for bot in runs[0].values()) == sum(
        bot["games"] for bot in runs[0].values()
    )


def test_luck_cancels_between_twins_and_the_order_is_right(tmp_path):
    twin = write(tmp_path / "class", twin=GOOD) / "twin.py"
    bots, _ = tournament(tmp_path, twin, "greedy:22", "--games", 40, "--move-seconds", 30)
    assert [(bot["wins"], bot["places"]) for bot in bots.values()] == [(20, [1, 2])] * 2
    bots, _ = tournament(tmp_path, "easy", "random", "medium", "--games", 150)
    assert [(name, bot["places"]) for name, bot in bots.items()] == [
        ("medium", [1, 1]),
        ("easy", [2, 2]),
        ("random", [3, 3]),
    ]


def test_a_bot_finds_no_game_and_no_other_bot_in_its_process(tmp_path):
    nosy = f"""{GOOD}import builtins, gc, thirtyone
assert vars(builtins).setdefault("owner", __file__) == __file__
assert not any(isinstance(each, thirtyone.Game) for each in gc.get_objects())"""
    bots, _ = tournament(
        tmp_path, write(tmp_path / "class", a=nosy, b=nosy), "--games", 4, "--move-seconds", 30
    )
    assert [bot["forfeits"] for bot in bots.values()] == [0, 0]


def test_names_stay_text_in_the_page_and_the_sheet(tmp_path):
    names = {'=SUM(1,"2")': GOOD, "<img src=x>[red]Zoë": "raise ValueError('</pre><script>')"}
    page, sheet = tmp_path / "page.html", tmp_path / "grades.csv"
    flags = [
        "--games",
        20,
        "--html",
        page,
        "--csv",
        sheet,
        "--data",
        tmp_path,
        "--move-seconds",
        30,
    ]
    out = thirtyone("tournament", write(tmp_path / "class", **names), "random", *flags).stdout
    assert "<img src=x>[red]Zoë.py" in out
    rows = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert [row["bot"] for row in rows] == ['\'=SUM(1,"2").py', "random", "<img src=x>[red]Zoë.py"]
    html = page.read_text("utf-8")
    assert "&lt;img src=x&gt;[red]Zoë.py" in html
    assert not re.search("<img|<script|https?:", html)


def test_ctrl_c_keeps_what_was_played_and_leaves_no_bot_running(tmp_path):
    log = tmp_path / "pids"
    noting = f"{GOOD}import os\nwith open({str(log)!r}, 'a') as log: print(os.getpid(), file=log)"
    call = [
        *COMMAND,
        "tournament",
        write(tmp_path / "class", a=noting),
        "easy",
        "--games",
        "999999",
    ]
    with subprocess.Popen(
        [*call, "--json", "--csv", tmp_path / "g.csv"],
        stdout=subprocess.PIPE,
        preexec_fn=heed_ctrl_c,
    ) as run:
        wait_until(lambda: log.exists() and len(log.read_text().split()) > 30)
        run.send_signal(signal.SIGINT)
        assert 12 <= json.loads(run.stdout.read())["bots"][0]["games"] < 999_999
    assert (run.returncode, len((tmp_path / "g.csv").read_text("utf-8").splitlines())) == (0, 3)
    for pid in set(log.read_text().split()):
        wait_until(
            lambda pid=pid: subprocess.run(["kill", "-0", pid], capture_output=True).returncode
        )


def test_a_cluster_gives_the_same_result(tmp_path):
    from distributed import LocalCluster

    call = [
        write(tmp_path / "class", dicey=DICEY, broken="("),
        "easy",
        "--games",
        30,
        "--move-seconds",
        30,
    ]
    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", **quiet) as cluster:
        far = tournament(tmp_path, *call, "--cluster", cluster.scheduler_address)[0]
    assert far == tournament(tmp_path, *call)[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "need that many bots, not 1"),
        (["hard", "--players", 3], "Tables of 3"),
        (["hard", "--players", 1], "2 to 100"),
        (["clever"], "no bot called"),
        (["no/such"], "neither a folder"),
        (["nothing.py"], "No such file"),
        ([os.path.dirname(os.__file__) + "/__pycache__"], "It is not a Python file"),  # noqa: PTH120
        (["hard", "--move-seconds", "nan"], "from 0.001"),
        (["hard", "--html", "mine.py"], "won't write over"),
        (["hard", "--csv", "no/such/grades.csv"], "No such file"),
        (["hard"] * 100, "at most 100"),
    ],
)
def test_a_wrong_call_gets_one_message(arguments, cause):
    assert_refused(thirtyone("tournament", "easy", *arguments), cause)
