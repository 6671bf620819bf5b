"""An earlier commit, unpacked, to be measured beside this one."""

import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent


@contextmanager
def checkout(commit: str) -> Iterator[Callable[..., str]]:
    """Gives a way to run Python in that commit's folder, with its own package."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "archive", commit, "-o", f"{folder}/all.tar"], cwd=ROOT, check=True)
        with tarfile.open(f"{folder}/all.tar") as archive:
            archive.extractall(folder, filter="data")
        environment = os.environ | {"PYTHONPATH": f"{folder}/src"}
        yield lambda *arguments: subprocess.check_output(
            [sys.executable, *map(str, arguments)], cwd=folder, env=environment, text=True
        )
