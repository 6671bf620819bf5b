"""A class's work, as schools' systems export it. Every pupil is entered once, or named."""

import io
import json
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.command import assert_refused, thirtyone
from tests.games import stacked
from thirtyone.tournament.entrants import gather

GOOD = "def play(view):\n    return view.legal_moves[0]\n"
NEEDY = """import helpers
def play(view):
    assert open("owner.txt").read() == helpers.OWNER
    return view.legal_moves[0]
"""
OLD = "def play(view):\n    raise ValueError('an earlier version')\n"
CELLS = [("markdown", "# My bot!"), ("code", "%pip install x\n!ls\n"), ("code", GOOD)]
NOTEBOOK = json.dumps({"cells": [{"cell_type": a, "source": b.splitlines(True)} for a, b in CELLS]})


def needy(prefix, owner):
    files = {"bot.py": NEEDY, "helpers.py": f"OWNER = {owner!r}", "owner.txt": owner}
    return {prefix + name: text for name, text in files.items()}


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def lay_out(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def entered(tmp_path, *given):
    """Each bot is also asked for a move."""
    scratch = Path(tempfile.mkdtemp(dir=tmp_path))
    entrants, left_out = gather([*map(str, given)], scratch)
    view = stacked("AS KS 4H", "9D 8D 2H", upcard="7S").view(0)
    assert all(each.bot.fresh()(view) == "draw" for each in entrants)
    return sorted(each.short_name for each in entrants), dict(left_out)


def outcome(tmp_path, *given):
    flags = ["--games", 2, "--move-seconds", 30, "--jobs", 1, "--data", tmp_path / "data", "--json"]
    result = json.loads(thirtyone("tournament", *given, *flags).stdout)
    assert not any(bot["forfeits"] for bot in result["bots"])
    return {bot["bot"] for bot in result["bots"]}, {e["file"]: e["why"] for e in result["left_out"]}


EXPORTS = {
    "loose": (
        {
            **needy("", "all"),
            "sam.py.txt": GOOD,
            "_jo.py": GOOD,
            "_unused.py": "",
            "Lee.ipynb": NOTEBOOK,
            "bot.ipynb": NOTEBOOK,
            "torn.ipynb": NOTEBOOK[:-9],
            "random.py": f"import random\n{GOOD}",
            "kim.zip": zipped(needy("project/", "kim")),
            "torn.zip": zipped({"bot.py": GOOD})[:-30],
            "Max.docx": "",
            "Zoe\u0308/mine.py": GOOD,
            "Zoe\u0308/test_mine.py": "from mine import play\nraise SystemExit",
            "Zoe\u0308/.venv/bot.py": OLD,
            "two/a.py": GOOD,
            "two/b.py": OLD,
            "none/a.py": "",
            "none/b.py": "x = 1",
        },
        ["Lee.ipynb", "Zoë", "_jo.py", "bot.py", "kim.zip", "random.py", "sam.py.txt"],
        {
            "_unused.py": "no bot imports it",
            "bot.ipynb": "bot.py is entered",
            "torn.ipynb": "notebook",
            "torn.zip": "can't be unzipped",
            "Max.docx": "not a Python file",
            "two": "several bots: a.py, b.py",
            "none": "defines play",
        },
    ),
    "moodle": (
        {
            **needy("Ann Lee_11_assignsubmission_file/", "ann"),
            "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html": "",
            **needy("李明_12_assignsubmission_file_", "li"),
            "Bo_13_assignsubmission_file_/work.zip": zipped(needy("", "bo")),
            "Cy_14_assignsubmission_file/essay.pdf": "",
        },
        ["Ann Lee", "Bo", "李明"],
        {"Cy_14_assignsubmission_file": "only essay.pdf"},
    ),
    "canvas": (
        {
            "leeann_11_900_bot.py": OLD,
            "leeann_11_1001_bot-1.py": NEEDY,
            "leeann_11_1002_helpers-1.py": "OWNER = 'ann'",
            "leeann_11_1003_owner-1.txt": "ann",
            "okobo_LATE_12_905_mine.zip": zipped({"a.py.txt": GOOD}),
        },
        ["leeann", "okobo"],
        {},
    ),
    "blackboard": (
        {
            "Task 1_ann_attempt_2026-01-02-10-00-00.txt": "",
            "Task 1_ann_attempt_2026-01-02-10-00-00_bot.py": OLD,
            "Task 1_ann_attempt_2026-01-03-10-00-00_bot.py": GOOD,
        },
        ["ann"],
        {},
    ),
    "classroom": (
        {**needy("Ann Lee - ", "ann"), "bot - Bo.py": GOOD, "bot - Cy.py": GOOD, "bot(1).py": GOOD},
        ["Ann Lee", "bot - Bo.py", "bot - Cy.py", "bot(1).py"],
        {},
    ),
    "teams": (
        {
            "Submitted files/Ann/Bots/Version 9/bot.py": OLD,
            **needy("Submitted files/Ann/Bots/Version 10/", "ann"),
            "Submitted files/Bo/Bots/Version 1/mine.ipynb": NOTEBOOK,
            "Working files/Ann/Bots/bot.py": OLD,
            "Working files/Cy/Bots/bot.py": GOOD,
        },
        ["Ann", "Bo"],
        {"Cy": "not turned in"},
    ),
}


@pytest.mark.parametrize("form", ["folder", "wrapped zip"])
@pytest.mark.parametrize("system", EXPORTS)
def test_every_pupil_is_entered_once_or_named_with_the_cause(tmp_path, system, form):
    files, pupils, causes = EXPORTS[system]
    files = files | {".DS_Store": "", "__MACOSX/._bot.py": "\0"}
    if form == "folder":
        given = lay_out(tmp_path / "class", files)
    else:
        wrapped = {f"7b/{name}": content for name, content in files.items()}
        given = lay_out(tmp_path, {"class.zip": zipped(wrapped)}) / "class.zip"
    found, left_out = entered(tmp_path, given)
    assert (found, left_out.keys()) == (pupils, causes.keys())
    assert all(cause in left_out[file] for file, cause in causes.items())


def test_a_pupils_own_zip_goes_by_its_name(tmp_path):
    lay_out(tmp_path, {f"{name}.zip": zipped(needy("", name)) for name in ("ann", "bo")})
    assert entered(tmp_path, *tmp_path.glob("*.zip")) == (["ann.zip", "bo.zip"], {})


def test_names_in_a_zip_are_read_as_meant_and_lead_nowhere_else(tmp_path):
    names = ["Zo??.py", "cy\\bot.py", "bo.py", "BO.py", "../../../up.py", f"{tmp_path}/root.py"]
    data = zipped(dict.fromkeys(names, GOOD)).replace(b"Zo??", "Zoë".encode())
    found, _ = entered(tmp_path, lay_out(tmp_path, {"class.zip": data}) / "class.zip")
    assert found == sorted(["BO (2).py", "Zoë.py", "bo.py", "cy", "up.py", tmp_path.parts[1]])
    assert [*tmp_path.glob("*.py"), *tmp_path.parent.glob("*.py")] == []


def test_a_pupil_past_a_limit_stops_nobody_else(tmp_path):
    nested = zipped({"bot.py": GOOD})
    for _ in range(3):
        nested = zipped({"again.zip": nested})
    files = {
        "fine.py": GOOD,
        "nested.zip": nested,
        "big.zip": zipped({"zeros": bytes(51 * 10**6)}),
        "many.zip": zipped(dict.fromkeys(map(str, range(2001)), "")),
        "deep.zip": zipped({"a/" * 21 + "bot.py": GOOD}),
    }
    assert entered(tmp_path, lay_out(tmp_path / "class", files)) == (
        ["fine.py"],
        {
            "nested.zip": "Its zips lie more than 3 deep in each other.",
            "big.zip": "It comes to more than 50 MB.",
            "many.zip": "It holds more than 2,000 files.",
            "deep.zip": "Its folders are more than 20 deep.",
        },
    )


def test_a_class_that_cannot_be_read_gets_one_message(tmp_path):
    lay_out(tmp_path, {"torn.zip": "PK", "essays/ann.pdf": ""})
    assert_refused(thirtyone("tournament", tmp_path / "torn.zip"), "can't be unzipped")
    assert_refused(thirtyone("tournament", tmp_path / "essays"), "Left out ann.pdf")


def test_the_left_out_are_named_in_every_report_and_the_class_is_not_written_to(tmp_path):
    files = needy("Ann_1_assignsubmission_file/", "ann") | needy("bo/", "bo") | {"<i>.pdf": ""}
    folder, page = lay_out(tmp_path / "class", files), tmp_path / "page.html"
    before = set(folder.rglob("*"))
    bots, left_out = outcome(tmp_path, folder, "--html", page)
    assert (bots, [*left_out]) == ({"Ann_1_assignsubmission_file", "bo"}, ["<i>.pdf"])
    assert "&lt;i&gt;.pdf</bdi></b>: It is not" in page.read_text("utf-8")
    assert "<i>.pdf: It is not" in thirtyone("tournament", folder, "--games", 2).stdout
    assert set(folder.rglob("*")) == before


def test_more_jobs_never_mean_more_than_a_hundred_bots_processes(tmp_path):
    folder = lay_out(tmp_path / "class", {f"{number}.py": GOOD for number in range(30)})
    done = thirtyone("tournament", folder, "--jobs", 8, "--rule", "pennies=1", "--games", 2)
    assert "these bots get --jobs 3" in done.stderr


def test_a_pupils_random_py_in_the_current_folder_breaks_nothing(tmp_path, monkeypatch):
    for name in ("random", "json", "typing"):
        (tmp_path / f"{name}.py").write_text("def play(view):\n    return view.legal_moves[0]\n")
    monkeypatch.chdir(tmp_path)
    done = thirtyone("tournament", ".", "--games", 2, "--data", tmp_path / ".data", "--json")
    bots = json.loads(done.stdout)["bots"]
    assert {(bot["bot"], bot["forfeits"]) for bot in bots} == {
        ("random.py", 0),
        ("json.py", 0),
        ("typing.py", 0),
    }
