"""Tournaments: `speed` for a class of thirty, and `truth` for the order and the intervals."""

import json
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from time import perf_counter
from typing import Any

EXAMPLE = Path(__file__).parent.parent / "examples/simple.py"
KNOWN = ["medium", "greedy:22", "greedy:25", "greedy:28", "easy", "greedy:14"]
RUNS, GAMES, LONG_RUN = 60, 200, 20_000


def thirtyone(*arguments: object) -> Any:
    call = [sys.executable, "-m", "thirtyone", *map(str, arguments), "--json"]
    return json.loads(subprocess.check_output(call))


def speed() -> None:
    """Beside the arena, where a bot shares the game's process."""
    with tempfile.TemporaryDirectory() as folder:
        for number in range(30):
            source = EXAMPLE.read_text().replace("22 +", f"{18 + number % 10} +")
            source = source.replace(">= 3", f">= {1 + number // 10}")
            Path(folder, f"pupil{number}.py").write_text(source)
        for name, call in {
            "tournament": [folder, "--games", 1000],
            "arena": [EXAMPLE, EXAMPLE, "--games", 3000],
        }.items():
            start, games = perf_counter(), thirtyone(name, *call, "--seed", 1)["games"]
            took = perf_counter() - start
            print(f"{name}: {games:,} games in {took:.0f} s, {games / took:.0f} a second")


def truth() -> None:
    """Short tournaments of built-in bots, against one that is a hundred times as long."""
    true = thirtyone("tournament", *KNOWN, "--games", LONG_RUN, "--seed", 0)["bots"]
    print(*(f"{bot['bot']} {bot['rating']:.0f}" for bot in true), sep=", ")
    covered = placed = in_order = 0
    for seed in range(1, RUNS + 1):
        run = thirtyone("tournament", *KNOWN, "--games", GAMES, "--seed", seed)["bots"]
        found = {bot["bot"]: bot for bot in run}
        for place, bot in enumerate(true, 1):
            (low, high), (best, worst) = (found[bot["bot"]][key] for key in ("interval", "places"))
            covered += low <= bot["rating"] <= high
            placed += best <= place <= worst
        in_order += sum(
            found[a["bot"]]["rating"] > found[b["bot"]]["rating"] for a, b in pairwise(true)
        )
    ratings, neighbours = RUNS * len(KNOWN), RUNS * (len(KNOWN) - 1)
    print(f"Intervals that cover: {covered / ratings:.1%} of {ratings}")
    print(f"Ranges of places that hold the true one: {placed / ratings:.1%}")
    print(f"Neighbours in their true order: {in_order / neighbours:.1%}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, truth)}
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
