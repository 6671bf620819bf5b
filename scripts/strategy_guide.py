"""Writes the strategy guide's figures for the page, and the guide for the docs. It takes some minutes."""

import json
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from strategy_findings import (
    GAMES,
    HANDS_TRIED,
    LAPS,
    SCORES,
    SIZES,
    knock_at,
    knock_gains,
    least_gain,
    share_against_greedy,
)

from thirtyone.words.catalogue import phrase

ROOT = Path(__file__).parent.parent


def find_figures() -> dict[str, Any]:
    def row(key: int, players: int, pennies: int) -> dict[str, Any]:
        return {"key": str(key), "scores": [knock_at(players, lap, pennies) for lap in LAPS]}

    return {
        "laps": LAPS,
        "byPlayers": [row(size, size, 2) for size in SIZES],
        "byPennies": [row(held, 2, held) for held in (2, 1, 0)],
        "gain": least_gain(False),
        "lastGain": least_gain(True),
        "winsOfTwo": share_against_greedy(2),
        "winsOfFour": share_against_greedy(4),
    }


def say(name: str, **values: object) -> str:
    return str(phrase(f"guide.{name}", **values))


def table(corner: str, kind: str, rows: list[dict[str, Any]]) -> str:
    lines = [[say(corner), *(say("lap", lap=lap) for lap in LAPS)], ["---"] * (len(LAPS) + 1)]
    lines += [
        [say(kind, **{kind: row["key"]}), *(say("least", score=score) for score in row["scores"])]
        for row in rows
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def draw_plot() -> None:
    figure = Figure(figsize=(5, 6), layout="constrained", facecolor="#fff8ea")
    plots = figure.subplots(2, 1)
    for plot, players in zip(plots, (2, 4), strict=True):
        plot.axhline(0, color="#2b2118", linewidth=1)
        for laps, colour in ((1, "#1f5673"), (3, "#c96e2f"), (5, "#2b5a3c")):
            plot.plot(SCORES, knock_gains(players, laps, 2), color=colour, label=f"Lap {laps}")
        near = knock_gains(players, 1, 2, near_31=True)
        plot.plot(SCORES, near, "--", color="#1f5673", label="Lap 1, two big cards")
        plot.set(
            title=f"{players} players",
            xlabel="Your score",
            ylabel="A knock gains (% of a penny)",
            ylim=(-50, 20),
            xticks=SCORES,
        )
    figure.legend(
        *plot.get_legend_handles_labels(), loc="outside lower center", ncols=2, frameon=False
    )
    figure.savefig(ROOT / "docs/images/knocking.png", dpi=110)


def manual(figures: dict[str, Any]) -> str:
    last_turn = f" {say('lastGain', **figures)}" if figures["lastGain"] != figures["gain"] else ""
    return f"""\
# {say("title")}

{say("about")}

## {say("knocking")}

1. {say("take31")}
2. {say("near31")}
3. {say("otherwise")}

{table("players", "size", figures["byPlayers"])}

![What a knock gains over playing on, by score and lap, with two players and with four](images/knocking.png)

## {say("taking")}

{say("gain", **figures)}{last_turn}

{say("discard")}

## {say("short")}

{say("floating")}

{table("pennies", "held", figures["byPennies"])}

## {say("results")}

{say("wins", two=f"{figures['winsOfTwo']:.1%}", four=f"{figures['winsOfFour']:.1%}")}

`scripts/strategy_guide.py` writes this page. The simple bot is `greedy`, and each share is from {GAMES:,} games, so within ±1.5 points.
For each entry, the coach weighs a hand of every score in {HANDS_TRIED} real rounds against experts that have two pennies.
Near a threshold the moves are close, so an entry may be a point or two off at little cost.
"""


if __name__ == "__main__":
    found = find_figures()
    draw_plot()
    (ROOT / "docs/strategy.md").write_text(manual(found), "utf-8")
    (ROOT / "src/thirtyone/web/js/guide-figures.js").write_text(
        f"// Written by scripts/strategy_guide.py.\n\nexport const GUIDE = {json.dumps(found)};\n",
        "utf-8",
    )
