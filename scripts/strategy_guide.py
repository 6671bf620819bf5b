"""Works out the strategy guide with the coach, and writes it for the docs and for the page.

It takes a few minutes.
"""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import combinations, count
from pathlib import Path
from random import Random

import numpy as np
from markdown_it import MarkdownIt
from matplotlib.figure import Figure

from thirtyone import Game, Move, Rules, View, score
from thirtyone.arena.tally import Tally
from thirtyone.bots import create
from thirtyone.bots.habit import best_discard, best_swap, plain_worth
from thirtyone.bots.knowledge import lap, players_in, unseen_cards
from thirtyone.coach.position import Position, views_of
from thirtyone.coach.standing import penny_worth
from thirtyone.coach.weighing import weigh
from thirtyone.engine import DECK, DRAW, KNOCK, TAKE

ROOT = Path(__file__).parent.parent
WEB = ROOT / "src/thirtyone/web"
SIZES = {2: "2", 3: "3", 4: "4 or 5", 6: "6 or more"}
LAPS = {1: "Lap 1", 2: "Lap 2", 3: "Lap 3 or 4", 5: "Later"}
SCORES = range(15, 31)
HANDS_TRIED = 40
HANDS = defaultdict(list)
for cards in combinations(DECK, 3):
    HANDS[score(cards)].append(cards)


def winning(view: View) -> dict[Move, float]:
    """Each move's winning chance, in hundredths of a penny."""
    penny = penny_worth(view.pennies, view.rules, 0)
    return {option.move: 100 * option.win / penny for option in weigh([view], 250)}


@cache
def moments(players: int, laps: int) -> list[View]:
    """Seat 0's turns on this lap, with no knock so far, in real rounds against `hard`."""
    views, bots = [], [create("greedy:31"), *[create("hard")] * (players - 1)]
    for seed in count():
        game = Game(map(str, range(players)), seed=seed, pennies=[2] * players)
        game.deal()
        while game.turn is not None and (view := game.view(game.turn)).knocker is None:
            if game.turn == 0 and lap(view) == laps:
                views.append(view)
                break
            game.play(bots[game.turn](view))
        if len(views) == HANDS_TRIED:
            break
    return views


@cache
def knock_gains(players: int, laps: int, pennies: int) -> list[float]:
    """By score: what a knock gains over playing on, with a hand of that score put in."""
    views = moments(players, laps)

    def gain(points: int) -> float:
        random, gains = Random(points), []
        for view in views:
            free = {*unseen_cards(view), *view.hand}
            if hands := [hand for hand in HANDS[points] if free.issuperset(hand)]:
                wins = winning(
                    replace(view, hand=random.choice(hands), pennies=(pennies, *view.pennies[1:]))
                )
                gains.append(wins[KNOCK] - max(wins[DRAW], wins[TAKE]))
        return float(np.mean(gains))

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(gain, SCORES))


@cache
def knock_with(players: int, laps: int, pennies: int = 2) -> range:
    """The run of scores over which knocking gains most. It is empty if none gains."""
    gains = knock_gains(players, laps, pennies)
    runs = [(start, stop) for start in range(len(SCORES)) for stop in range(start, len(SCORES) + 1)]
    start, stop = max(runs, key=lambda run: sum(gains[slice(*run)]))
    return SCORES[start:stop]


@cache
def least_gain(is_last_turn: bool) -> int:
    """The fewest points that make the upcard better than a draw, with three players on lap 2."""
    random, by_gain = Random(1), defaultdict(list)
    while min(len(by_gain[gain]) for gain in range(1, 8)) < 60:
        *hand, upcard = random.sample(DECK, 4)
        gain = max(score([upcard, *pair]) for pair in combinations(hand, 2)) - score(hand)
        if 13 <= score(hand) <= 26 and 1 <= gain <= 7 and len(by_gain[gain]) < 60:
            position = Position(
                tuple(hand), upcard, 3, Rules(), 2, knocker=2 if is_last_turn else None
            )
            wins = winning(random.choice(views_of(position)))
            by_gain[gain].append(wins[TAKE] - wins[DRAW])
    return next(gain for gain in range(1, 8) if np.mean(by_gain[gain]) > 0)


def follower(view: View) -> Move:
    """A player who does what the page says, and nothing else."""
    if len(view.hand) == 4:
        return best_discard(view)
    now, then = score(view.hand), best_swap(view, plain_worth, view.upcard) / 10
    players = max(size for size in SIZES if size <= players_in(view))
    laps = max(first for first in LAPS if first <= lap(view))
    scores = knock_with(players, laps, min(view.pennies[view.seat], 2) if players == 2 else 2)
    if then < 31 and KNOCK in view.legal_moves and now in scores:
        return KNOCK
    return TAKE if then == 31 or then - now >= least_gain(view.knocker is not None) else DRAW


def share_against_greedy(players: int, games: int = 4400) -> str:
    bots, wins = [follower, *[create("greedy")] * (players - 1)], 0
    for seed in range(games):
        game = Game(map(str, range(players)), seed=seed)
        while game.winner is None and game.pennies[0] is not None:
            game.deal()
            while game.turn is not None:
                game.play(bots[game.turn](game.view(game.turn)))
        wins += game.winner == 0
    low, high = Tally((wins, games - wins)).interval(0)
    return f"{wins / games:.1%} (±{50 * (high - low):.1f})"


def run_words(scores: range) -> str:
    return (
        "Don't"
        if not scores
        else str(scores[0])
        if len(scores) == 1
        else f"{scores[0]}–{scores[-1]}"
    )


def table(corner: str, rows: dict[str, list[range]]) -> str:
    lines = [[corner, *LAPS.values()], ["---"] * (len(LAPS) + 1)]
    lines += [[name, *(run_words(cell) for cell in cells)] for name, cells in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def draw_plot() -> None:
    figure = Figure(figsize=(6, 3.6), layout="constrained", facecolor="#fff8ea")
    plots = figure.subplots(1, 2, sharey=True)
    for plot, players in zip(plots, (2, 4), strict=True):
        plot.axhline(0, color="#2b2118", linewidth=1)
        for laps, colour in ((1, "#1f5673"), (3, "#c96e2f"), (5, "#2b5a3c")):
            plot.plot(SCORES, knock_gains(players, laps, 2), color=colour, label=f"Lap {laps}")
        plot.set(
            title=f"{players} players", xlabel="Your score", ylim=(-50, 20), xticks=SCORES[::3]
        )
    plots[0].set_ylabel("A knock gains (% of a penny)")
    plots[1].legend(loc="lower right")
    figure.savefig(WEB / "art/knocking.png", dpi=110)


def page() -> str:
    by_size = {name: [knock_with(size, laps) for laps in LAPS] for size, name in SIZES.items()}
    standings = {"Two or more": 2, "One": 1, "Floating": 0}
    by_pennies = {
        name: [knock_with(2, laps, held) for laps in LAPS] for name, held in standings.items()
    }
    return f"""\
# How to win at Thirty-One

This is for the usual rules. A lap is one turn for everyone.

## When to knock

First, if the upcard gives you 31, take it. If not, knock if your score is in this range. Count only the players who are still in.

{table("Players", by_size)}

![What a knock gains over playing on, by score and lap, with two players and with four](PLOT)

Below the range you are too likely to be lowest. Above it you are safe anyway, and are better off trying for 31,
because a knock makes one player pay and a 31 makes everyone else pay. For the same reason, an ace and a ten of one suit is a hand to play on with.

## When to take the upcard

Take it if it adds **{least_gain(False)} points or more** to your score. For less, draw: the stock does better on average.
On your last turn, after a knock, take it for **{least_gain(True)} or more**.

Then keep the three cards that score most. If two discards would do, throw the lower.

## When pennies run short

When you are behind, it pays to let the other player do the knocking: if their knock fails they pay two, and you catch up twice as fast.
That holds even when you are floating, and a lost knock of your own would cost you no more than any other loss.
With two players left, knock by your own pennies:

{table("Your pennies", by_pennies)}

## What it wins

A player who follows only this page wins {share_against_greedy(2)} of two-player games against the `greedy` bot,
and {share_against_greedy(4)} of games against three of them, where a fair share is 25%. Each is from 4,400 games.

`scripts/strategy_guide.py` writes this page. For each entry, the coach weighs a hand of every score in {HANDS_TRIED} real rounds against `hard` bots that have two pennies.
Near a threshold the moves are close, so an entry may be a point or two off at little cost.
"""


if __name__ == "__main__":
    text = page()
    draw_plot()
    (ROOT / "docs/strategy.md").write_text(
        text.replace("PLOT", "../src/thirtyone/web/art/knocking.png"), "utf-8"
    )
    body = MarkdownIt().enable("table").render(text.replace("PLOT", "/web/art/knocking.png"))
    (WEB / "guide.html").write_text(
        f"""\
<!doctype html>
<!-- Written by scripts/strategy_guide.py. -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>How to win at Thirty-One</title>
<link rel="icon" href="/web/art/icon.svg">
<link rel="stylesheet" href="/web/css/base.css">
<link rel="stylesheet" href="/web/css/guide.css">
<main class="guide">
{body}</main>
</html>
""",
        "utf-8",
    )
