import json
import os
import subprocess
import sys

import pytest

from tests.command import thirtyone
from thirtyone.sim import cache, lookups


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
from thirtyone.sim.games import CompiledGames, Rules
from thirtyone.bots import create
CompiledGames([create("easy")] * 2, Rules(), 0).play(range(1))"""
    python(code)
    said = python(code, NUMBA_DEBUG_CACHE="1")
    assert ("data loaded" in said, "data saved" in said) == (True, False)


def test_with_nowhere_to_write_the_cache_goes_to_a_passing_folder(tmp_path):
    (tmp_path / "file").touch()
    code = "from thirtyone.sim import match, cache; print(cache.folder().is_dir())"
    assert python(code, THIRTYONE_CACHE=str(tmp_path / "file"), TMPDIR=str(tmp_path)) == "True\n"
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_without_numba_and_numpy_all_still_works_and_a_long_arena_run_says_how_to_be_quick(
    tmp_path,
):
    for missing in ("numba", "numpy"):
        (tmp_path / f"{missing}.py").write_text("raise ImportError('no wheel')")
    (tmp_path / "sitecustomize.py").write_text(
        "from thirtyone.cli import arena\narena._LONG_SECONDS = 0"
    )
    without = {"PYTHONPATH": str(tmp_path)}
    done = thirtyone("arena", "expert", "hard", "--games", 6, "--json", **without)
    assert (json.loads(done.stdout)["games"], done.stderr.count(".[fast]")) == (6, 1)
    hint = thirtyone("hint", "--hand", "AS KS 4H", "--upcard", "QS", "--players", 2, **without)
    assert "It makes 31!" in hint.stdout
    assert python("import thirtyone.server.run", **without) == ""


@pytest.mark.parametrize("kind", ["nbc", "nbi"])
def test_damaged_code_is_compiled_again_and_then_kept(tmp_path, kind):
    (tmp_path / "small.py").write_text(
        "from thirtyone.sim.jit import entry\n@entry\ndef double(x):\n    return 2 * x\n"
    )
    code = "from small import double\nassert double(21) == 42"
    apart = {"PYTHONPATH": str(tmp_path), "THIRTYONE_CACHE": str(tmp_path / "cache")}
    python(code, **apart)
    damage(*tmp_path.rglob(f"*.{kind}"))
    said = [python(code, **apart, NUMBA_DEBUG_CACHE="1") for _ in range(2)]
    assert ["data saved" in each for each in said] == [True, False]


def test_a_damaged_table_of_hands_is_worked_out_again(tmp_path, monkeypatch):
    monkeypatch.setattr(lookups, "folder", lambda: tmp_path)
    tables = lookups.hand_tables.__wrapped__
    right = tables(None).tobytes()
    damage(tmp_path / "hands-None-False.npy")
    assert tables(None).tobytes() == right
    assert cache.is_sound(tmp_path / "hands-None-False.npy")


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
