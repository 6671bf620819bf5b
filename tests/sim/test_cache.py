import json
import os
import subprocess
import sys

import pytest

from tests.command import assert_refused, thirtyone
from tests.games import stacked
from thirtyone.bots import create
from thirtyone.bots.compiled import lookups
from thirtyone.bots.expert import Expert
from thirtyone.bots.warm_up import WarmUp
from thirtyone.sim import cache


def python(code, **environment):
    return subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | environment, text=True
    )


def damage(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 2)
        file.write(b"\xff" * 64)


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


@pytest.mark.parametrize("kind", ["nbc", "nbi"])
def test_damaged_code_is_compiled_again_and_then_kept(tmp_path, kind):
    (tmp_path / "small.py").write_text(
        "from thirtyone.sim.jit import entry\n@entry\ndef double(x):\n    return 2 * x\n"
    )
    code = """
from small import double
from thirtyone.sim import cache
was_ready = cache.is_compiled()
print(was_ready, double(21), len(double.stats.cache_hits))
(cache.folder() / "ready").touch()"""
    apart = {"PYTHONPATH": str(tmp_path), "THIRTYONE_CACHE": str(tmp_path / "cache")}
    python(code, **apart)
    damage(*tmp_path.rglob(f"*.{kind}"))
    assert [python(code, **apart) for _ in range(2)] == ["False 42 0\n", "True 42 1\n"]


def test_a_damaged_table_of_hands_is_worked_out_again(tmp_path, monkeypatch):
    monkeypatch.setattr(lookups, "folder", lambda: tmp_path)
    tables = lookups.hand_tables.__wrapped__
    right = tables(None).tobytes()
    damage(tmp_path / "hands-None.npy")
    assert tables(None).tobytes() == right
    assert cache.is_sound(tmp_path / "hands-None.npy")


def test_folders_of_older_versions_are_cleared_and_nothing_else(tmp_path):
    ours = ["ready", "hands-None.npy", f"sim_{'0' * 40}/search.think-30.py311.1.nbc"]
    old = {"a" * 16: ours, "b" * 16: [*ours, "used"]}
    kept = {"c" * 16: [*ours, "used"], "d" * 16: [*ours, "notes.txt"], "photos": ours}
    for name, files in (old | kept).items():
        for path in (tmp_path / name / file for file in files):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
    os.utime(tmp_path / ("b" * 16) / "used", (0, 0))
    (tmp_path / ("e" * 16)).symlink_to(tmp_path / "photos")
    code = "from thirtyone.sim import cache; print(cache.folder().name)"
    current = python(code, THIRTYONE_CACHE=str(tmp_path)).strip()
    assert {path.name for path in tmp_path.iterdir()} == {current, "e" * 16, *kept}
    assert all((tmp_path / name / file).exists() for name in kept for file in kept[name])
