"""The arena's rounds a second, beside plain C, and how it scales with cores and games."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

GAMES = 500_000


def run(*command: object) -> dict[str, float]:
    process = subprocess.Popen([str(part) for part in command], stdout=subprocess.PIPE)
    assert process.stdout
    result = json.loads(process.stdout.read())
    return result | {"mb": os.wait4(process.pid, 0)[2].ru_maxrss / 1024}


def arena(jobs: int, games: int = GAMES) -> dict[str, float]:
    flags = ["--games", games, "--jobs", jobs, "--json"]
    return run(sys.executable, "-m", "thirtyone", "arena", *["greedy"] * 4, *flags)


if __name__ == "__main__":
    cores = os.cpu_count() or 1
    with tempfile.TemporaryDirectory() as folder:
        baseline = Path(folder, "baseline")
        source = Path(__file__).with_name("baseline.c")
        subprocess.run(["cc", "-O3", "-march=native", "-o", baseline, source], check=True)
        runs = [(run(baseline, 4, GAMES), arena(1), arena(cores, cores * GAMES)) for _ in range(5)]
    rates = []
    for name, results in zip(
        ("C", "arena, 1 job", f"arena, {cores} jobs"), zip(*runs, strict=True), strict=True
    ):
        rates.append(median(result["rounds"] / result["seconds"] for result in results))
        turns = results[0]["turns"] / results[0]["rounds"]
        print(
            f"{name:14} {rates[-1]:11,.0f} rounds a second, {rates[-1] / rates[0]:.2f} of C, {turns:.2f} turns a round"
        )
    for games in (10_000, 10_000_000):
        print(f"{games:,} games: {arena(cores, games)['mb']:.0f} MB")
