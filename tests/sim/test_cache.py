import json
import os
import subprocess
import sys

from tests.command import assert_refused, thirtyone
from tests.games import stacked
from thirtyone.bots import create
from thirtyone.bots.expert import Expert
from thirtyone.bots.warm_up import WarmUp


def python(code, **environment):
    return subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | environment, text=True
    )


def test_a_second_process_compiles_nothing():
    code = """
from thirtyone.bots.compiled.thinking import load_search, think
load_search()
print(len(think.stats.cache_hits), len(think.stats.cache_misses))"""
    assert python(code) == "1 0\n"


def test_with_nowhere_to_write_the_cache_goes_to_a_passing_folder(tmp_path):
    (tmp_path / "file").touch()
    code = "from thirtyone.sim import search, cache; print(cache.folder().is_dir())"
    assert python(code, THIRTYONE_CACHE=str(tmp_path / "file"), TMPDIR=str(tmp_path)) == "True\n"
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_neither_the_server_nor_making_an_expert_imports_numba():
    code = """
import sys, thirtyone.cli, thirtyone.server.run, thirtyone.bots
thirtyone.bots.create("expert")
print({"numba", "numpy"} & set(sys.modules))"""
    assert python(code) == "set()\n"


def test_without_numba_what_does_not_search_still_plays_and_the_rest_says_why(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('no wheel')")
    broken = {"PYTHONPATH": str(tmp_path), "THIRTYONE_CACHE": str(tmp_path)}
    assert (
        json.loads(thirtyone("arena", "hard", "easy", "--games", 4, "--json", **broken).stdout)[
            "games"
        ]
        == 4
    )
    assert_refused(
        thirtyone("arena", "expert", "easy", **broken),
        "won't load on this computer (ImportError: no wheel)",
    )


def test_until_the_search_is_ready_hard_plays_for_the_expert(monkeypatch):
    view, warm_up = stacked("AS KS 4H", "9D 8D 2H").view(0), WarmUp()
    monkeypatch.setattr(Expert, "__call__", lambda self, view: "searched")
    assert warm_up.expert_move(Expert(), view) == create("hard")(view)
    warm_up.wait()
    assert warm_up.expert_move(Expert(), view) == "searched"
