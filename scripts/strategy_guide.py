"""Writes the strategy guide's figures for the page, and the guide for the docs. It takes a minute."""

import json
from pathlib import Path
from typing import Any

from strategy_findings import FINAL_GAMES, LAPS, SIZES, TRIAL_GAMES, best_guide, share

from thirtyone.words.catalogue import phrase

ROOT = Path(__file__).parent.parent


def find_figures() -> dict[str, Any]:
    guide = best_guide()
    return {
        "laps": LAPS,
        "byPlayers": [
            {"key": str(size), "scores": row} for size, row in zip(SIZES, guide.knocks, strict=True)
        ],
        "gain": guide.gain,
        "winsOfTwo": share(guide, "medium", 2, FINAL_GAMES, 2),
        "winsOfFour": share(guide, "medium", 4, FINAL_GAMES, 2),
        "winsAgainstExpert": share(guide, "expert", 2, FINAL_GAMES // 10, 2),
    }


def say(name: str, **values: object) -> str:
    return str(phrase(f"guide.{name}", **values))


def table(rows: list[dict[str, Any]]) -> str:
    lines = [[say("players"), *(say("lap", lap=lap) for lap in LAPS)], ["---"] * (len(LAPS) + 1)]
    lines += [[say("size", size=row["key"]), *map(str, row["scores"])] for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def manual(figures: dict[str, Any]) -> str:
    return f"""\
# {say("title")}

{say("about")}

## {say("knocking")}

{say("take31")} {say("otherwise")}

{table(figures["byPlayers"])}

## {say("taking")}

{say("gain", **figures)}

{say("discard")}

## {say("results")}

{say("wins", two=f"{figures['winsOfTwo']:.1%}", four=f"{figures['winsOfFour']:.1%}")} Against one expert, they win {figures["winsAgainstExpert"]:.1%}.

`scripts/strategy_guide.py` writes this page. It moves each number a point at a time, over {TRIAL_GAMES:,} games against `medium`, from where the coach knocks until none wins clearly more.
The shares are from {FINAL_GAMES:,} other games, and a tenth as many against the expert, so within ±0.3 and ±0.9 points. Near a threshold the moves are close, so a point either way costs little.
"""


if __name__ == "__main__":
    found = find_figures()
    (ROOT / "docs/strategy.md").write_text(manual(found), "utf-8")
    (ROOT / "src/thirtyone/web/js/guide-figures.js").write_text(
        f"// Written by scripts/strategy_guide.py.\n\nexport const GUIDE = {json.dumps(found)};\n",
        "utf-8",
    )
