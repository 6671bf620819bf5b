"""The arena's rounds a second, beside plain C, and how it scales with cores and games."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

# A shared machine's speed swings from second to second, so they take short runs in turn.
LAPS, GAMES = 31, 200_000


def run(*command: object) -> dict[str, float]:
    process = subprocess.Popen([str(part) for part in command], stdout=subprocess.PIPE)
    assert process.stdout
    result = json.loads(process.stdout.read())
    return result | {"mb": os.wait4(process.pid, 0)[2].ru_maxrss / 1024}


def arena(jobs: int, games: int = GAMES) -> dict[str, float]:
    flags = ["--games", games, "--jobs", jobs, "--json"]
    return run(sys.executable, "-m", "thirtyone", "arena", *["greedy"] * 4, *flags)


def rate(result: dict[str, float]) -> float:
    return result["rounds"] / result["seconds"]


if __name__ == "__main__":
    cores = os.cpu_count() or 1
    with tempfile.TemporaryDirectory() as folder:
        baseline = Path(folder, "baseline")
        source = Path(__file__).with_name("baseline.c")
        subprocess.run(["cc", "-O3", "-march=native", "-o", baseline, source], check=True)
        laps = [
            (run(baseline, 4, GAMES), arena(1), arena(cores, cores * GAMES)) for _ in range(LAPS)
        ]
    for at, name in enumerate(("C", "arena, 1 job", f"arena, {cores} jobs")):
        low, middle, high = quantiles(rate(lap[at]) / rate(lap[0]) for lap in laps)
        print(
            f"{name:14} {median(rate(lap[at]) for lap in laps):11,.0f} rounds a second, "
            f"{middle:.2f} of C (quartiles {low:.2f} and {high:.2f}), "
            f"{laps[0][at]['turns'] / laps[0][at]['rounds']:.2f} turns a round"
        )
    for games in (10_000, 10_000_000):
        print(f"{games:,} games: {arena(cores, games)['mb']:.0f} MB")
