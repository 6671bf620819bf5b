import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.command import COMMAND, assert_refused

pytestmark = pytest.mark.skipif(os.name == "nt", reason="These need a POSIX shell")
RECORD = Path(__file__).parent.parent / "fixtures/record-1.txt"


@pytest.fixture
def run(tmp_path):
    return lambda redirection, *arguments: subprocess.run(
        ["sh", "-c", f'exec "$@" {redirection}', "sh", *COMMAND, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        cwd=tmp_path,
        env={name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"},
        timeout=200,
    )


@pytest.mark.parametrize(
    "command", [["play", "--data", "."], ["replay", RECORD, "--json"], ["arena", "easy", "easy"]]
)
def test_closed_output_is_named_before_anything_is_done(run, command, tmp_path):
    assert_refused(run(">&-", *command), "Standard output is closed")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_output_that_cannot_be_written_is_named(run, flags):
    assert_refused(run("1</dev/null", "replay", RECORD, *flags), "output can't be written")


def test_closed_input_is_the_end_of_input(run):
    done = run("<&-", "play", "--data", ".")
    assert (done.returncode, done.stderr) == (0, "")
    assert "--resume" in done.stdout


def test_with_errors_closed_the_output_is_still_only_the_result(run):
    refused = run("2>&-", "replay", "missing.txt", "--json")
    assert (refused.returncode, refused.stdout) == (2, "")
    flags = ["--games", 2, "--jobs", 1, "--save-losses", ".", "--json"]
    assert json.loads(run("2>&-", "arena", "random", "hard", *flags).stdout)["games"] == 2
