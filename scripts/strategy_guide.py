"""Writes the strategy guide's figures and its page in the docs. Run `make page-types` after it."""

import json
from pathlib import Path

from strategy_findings import FINAL_GAMES, TRIAL_GAMES, best_guide, share

from thirtyone.coach.strategy import LAPS, SIZES, Strategy
from thirtyone.words.catalogue import phrase

ROOT = Path(__file__).parent.parent


def say(name: str, **values: object) -> str:
    return str(phrase(f"guide.{name}", **values))


def table(guide: Strategy) -> str:
    lines = [[say("players"), *(say("lap", lap=lap) for lap in LAPS)], ["---"] * (len(LAPS) + 1)]
    for size, scores in zip(SIZES, guide.knocks, strict=True):
        lines.append([say("size", size=str(size)), *map(str, scores)])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def manual(guide: Strategy, wins: dict[str, float], against_expert: float) -> str:
    return f"""\
# {say("title")}

{say("about")}

## {say("knocking")}

{say("take31")} {say("otherwise")}

{table(guide)}

## {say("taking")}

{say("gain", gain=guide.gain)}

{say("discard")}

## {say("results")}

{say("wins", two=f"{wins['two']:.1%}", four=f"{wins['four']:.1%}")} Against one expert, they win {against_expert:.1%}.

`scripts/strategy_guide.py` writes this page. It moves each number a point at a time, over {TRIAL_GAMES:,} games against `medium`, from where the coach knocks until none wins clearly more.
The shares are from {FINAL_GAMES:,} other games, and a tenth as many against the expert, so within ±0.3 and ±0.9 points. Near a threshold the moves are close, so a point either way costs little.
"""


def figures(guide: Strategy, wins: dict[str, float]) -> str:
    return f"""\
\"""The strategy guide's numbers. scripts/strategy_guide.py writes this file.\"""

KNOCKS = {guide.knocks}
GAIN = {guide.gain}
WINS = {json.dumps(wins)}
"""


if __name__ == "__main__":
    found = best_guide()
    won = {
        "two": share(found, "medium", 2, FINAL_GAMES, 2),
        "four": share(found, "medium", 4, FINAL_GAMES, 2),
    }
    won_against_expert = share(found, "expert", 2, FINAL_GAMES // 10, 2)
    (ROOT / "docs/strategy.md").write_text(manual(found, won, won_against_expert), "utf-8")
    (ROOT / "src/thirtyone/coach/strategy_figures.py").write_text(figures(found, won), "utf-8")
