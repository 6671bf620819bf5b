"""No process that a bot starts outlives the contest."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command import COMMAND, heed_ctrl_c, thirtyone
from tests.serving import wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can find them all.")

STARTER = """import os, subprocess
def play(view):
    if not hasattr(os, "has_started"):
        os.has_started = True
        quiet = dict(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        pids = [subprocess.Popen(["sleep", "90"], start_new_session=own, **quiet).pid for own in (False, True)]
        pids.append(int(subprocess.check_output("setsid sleep 90 >/dev/null 2>&1 & echo $!", shell=True)))
        with open("pids", "a") as log:
            print(*pids, file=log)
    {then}
"""
PLAYS, CRASHES, HANGS = "return view.legal_moves[-1]", "os._exit(1)", "while True: pass"


def starter(folder, then):
    (folder / "starter.py").write_text(STARTER.format(then=then))
    (folder / "pids").touch()
    return folder / "starter.py"


def left_over(folder):
    pids = (folder / "pids").read_text().split()
    assert pids
    return [pid for pid in pids if Path("/proc", pid).exists()]


@pytest.mark.parametrize("command", ["tournament", "arena"])
@pytest.mark.parametrize("then", [PLAYS, CRASHES])
def test_nothing_is_left_when_the_command_ends(tmp_path, command, then):
    flags = ["--games", 2, "--seed", 1, "--json", *["--data", tmp_path] * (command == "tournament")]
    done = thirtyone(command, starter(tmp_path, then), "duelist", *flags)
    assert then == CRASHES or json.loads(done.stdout)["games"] == 2
    assert left_over(tmp_path) == []


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_nothing_is_left_when_the_command_is_stopped_in_mid_move(tmp_path, ending):
    flags = ["--move-seconds", "90", "--seed", "1", "--data", tmp_path]
    call = [*COMMAND, "tournament", starter(tmp_path, HANGS), "easy", *flags]
    with subprocess.Popen(call, preexec_fn=heed_ctrl_c) as run:
        wait_until((tmp_path / "pids").read_text)
        run.send_signal(ending)
    wait_until(lambda: not left_over(tmp_path))


def test_nothing_is_left_on_a_cluster_that_goes_on(tmp_path):
    from distributed import LocalCluster

    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", **quiet) as cluster:
        flags = ["--games", 2, "--seed", 1, "--cluster", cluster.scheduler_address]
        thirtyone("tournament", starter(tmp_path, PLAYS), "easy", *flags, "--data", tmp_path)
        assert left_over(tmp_path) == []
