"""An earlier commit, unpacked, to be measured beside this one."""

import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent


@contextmanager
def unpacked(commit: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "archive", commit, "-o", f"{folder}/all.tar"], cwd=ROOT, check=True)
        with tarfile.open(f"{folder}/all.tar") as archive:
            archive.extractall(folder, filter="data")
        yield folder


def run_in(commit: str, *arguments: object) -> str:
    """What Python prints in that commit's folder, with its own package."""
    with unpacked(commit) as folder:
        environment = os.environ | {"PYTHONPATH": f"{folder}/src"}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def site_of(commit: str, relay: str = "") -> dict[str, bytes]:
    """The files of that commit's site, as its own scripts build them."""
    with unpacked(commit) as folder:
        for tools in ("node_modules", "build"):
            Path(folder, tools).symlink_to(ROOT / tools)
        command = [sys.executable, "-m", "scripts.site.build", "site", "--relay", relay]
        environment = os.environ | {"PYTHONPATH": f"{folder}/src"}
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
        site = Path(folder, "site")
        return {
            path.relative_to(site).as_posix(): path.read_bytes()
            for path in site.rglob("*.*")
            if path.is_file()
        }
