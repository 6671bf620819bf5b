"""Writes the strategy guide, for the docs and for the page. It takes a few minutes."""

from pathlib import Path

from markdown_it import MarkdownIt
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

ROOT = Path(__file__).parent.parent
WEB = ROOT / "src/thirtyone/web"
TITLE = "Strategy guide"


def table(corner: str, rows: dict[str, list[int | None]]) -> str:
    lines = [[corner, *LAPS.values()], ["---"] * (len(LAPS) + 1)]
    lines += [[name, *(str(cell or "Don't") for cell in cells)] for name, cells in rows.items()]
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
    figure.savefig(WEB / "art/knocking.png", dpi=110)


def page() -> str:
    by_size = {name: [knock_at(size, laps) for laps in LAPS] for size, name in SIZES.items()}
    standings = {"Two or more": 2, "One": 1, "Floating": 0}
    by_pennies = {
        name: [knock_at(2, laps, held) for laps in LAPS] for name, held in standings.items()
    }
    return f"""\
These are rules of thumb for the usual rules. A hint also knows your very cards and the others' moves, so it will sometimes differ.

## When to knock

1. If the upcard gives you 31, take it.
2. **With two big cards of one suit, don't knock.** A big card is a ten, a picture card or an ace. Play on for 31: a knock makes one player pay, and a 31 makes everyone else pay.
3. With any other hand, knock with this score or more. Count only the players who are still in. A lap is one turn for everyone.

{table("Players", by_size)}

![What a knock gains over playing on, by score and lap, with two players and with four](PLOT)

## When to take the upcard

Take it if it adds **{least_gain(False)} points or more** to your score. For less, draw: the stock does better on average.
On your last turn, after a knock, take it for **{least_gain(True)} or more**.

Then keep the three cards that score most. If two discards would do, discard the lower.

## When pennies run short

With one penny, play much as usual. When you are floating, let the other player do the knocking: if their knock fails they pay two,
and you catch up twice as fast. That holds even though a lost knock of your own would cost you no more than any other loss.
With two players left, and two pennies against you, knock by your own:

{table("Your pennies", by_pennies)}

## What it wins

A player who follows only this page wins {share_against_greedy(2)} of two-player games against a simple bot that knocks at 25,
and {share_against_greedy(4)} of games against three of them, where a fair share is 25%.
"""


METHOD = f"""\
`scripts/strategy_guide.py` writes this page. The simple bot is `greedy`, and each share is from {GAMES:,} games.
For each entry, the coach weighs a hand of every score in {HANDS_TRIED} real rounds against experts that have two pennies.
Near a threshold the moves are close, so an entry may be a point or two off at little cost.
"""


if __name__ == "__main__":
    text = page()
    draw_plot()
    manual = text.replace("PLOT", "../src/thirtyone/web/art/knocking.png")
    (ROOT / "docs/strategy.md").write_text(f"# {TITLE}\n\n{manual}\n{METHOD}", "utf-8")
    body = MarkdownIt().enable("table").render(text.replace("PLOT", "/web/art/knocking.png"))
    (WEB / "guide.html").write_text(
        f"""\
<!doctype html>
<!-- Written by scripts/strategy_guide.py. -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{TITLE}</title>
<link rel="icon" href="/web/art/icon.svg">
<link rel="stylesheet" href="/web/css/base.css">
<link rel="stylesheet" href="/web/css/frame.css">
<link rel="stylesheet" href="/web/css/guide.css">
<header class="leaves"><a href="/">Thirty-One</a><h1>{TITLE}</h1></header>
<main class="guide">
{body}</main>
</html>
""",
        "utf-8",
    )
