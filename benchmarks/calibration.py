"""Are the coach's numbers true? Name the parts to run, or none for all of them.

Games between experts are played on the engine. At some of their moves the coach is asked, and
every legal move is then played out by experts in the simulator, to the end of the game.
Each figure has beside it, in brackets, that of release 1.2's network on the same play-outs.
"""

import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import count, islice
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy as np
from earlier import ROOT
from play_outs import ending, match_at
from strength import HOUSE_RULES, report

from thirtyone import Game, Move, Rules, View
from thirtyone.arena.tally import Tally
from thirtyone.bots import create
from thirtyone.bots.network import network
from thirtyone.coach.weighing import Option, weigh
from thirtyone.engine import DECK
from thirtyone.sim.games import CompiledGames

TABLES = {
    "2 seats": (2, {}, 27_000),
    "4 seats": (4, {}, 18_000),
    "8 seats": (8, {}, 6000),
    "3 seats, scoring rules": (3, HOUSE_RULES[2], 10_000),
    "3 seats, all but highest": (3, HOUSE_RULES[4], 10_000),
}
"""With the positions asked about at each."""
ASKED_SHARE = 0.3
WELL_FILLED = 2000
FIRST_MOVES, REPEATS = 1200, 8
"""A bin's first moves are played out many times, or chance alone would put a thin bin 3 points off."""
TRIOS = {
    "2 seats, three of a kind at 30": (2, {"three_of_a_kind": 30}),
    "3 seats, three of a kind at 30.5": (3, {"three_of_a_kind": 30.5}),
    "5 seats, three of a kind at 30.5": (5, {"three_of_a_kind": 30.5}),
    "3 seats, three aces": (3, {"three_aces": True}),
}
TRIO_POSITIONS = 4000
EXPERT = create("expert", 1)
PAYING, WINNING = (0, 1, 2), (3, 4, 5)
"""A row's columns: what this network said, what the earlier one said, and what happened."""
PLAY_OUTS, IS_ADVISED = 6, 7


@cache
def earlier_weights() -> Path:
    file = ROOT / "build/expert-1.2.weights"
    file.parent.mkdir(exist_ok=True)
    command = ["git", "show", "c17e37f:src/thirtyone/bots/expert.weights"]
    file.write_bytes(subprocess.check_output(command, cwd=ROOT))
    return file


def weighed_earlier(view: View) -> dict[Move, Option]:
    with patch("thirtyone.coach.weighing.network", partial(network, path=earlier_weights())):
        return {option.move: option for option in weigh([view])}


def moments(players: int, rules: Rules) -> Iterator[Game]:
    dice = Random(2)
    for seed in count(10**9):
        game = Game(map(str, range(players)), rules=rules, seed=seed)
        while game.winner is None:
            game.deal()
            while game.turn is not None:
                if dice.random() < ASKED_SHARE:
                    yield game
                game.play(EXPERT(game.view(game.turn)))


def moments_with_trios(players: int, rules: Rules) -> Iterator[Game]:
    """Seat 0 is dealt a pair, and a third of that rank is its own, the upcard, or soon drawn."""
    dice = Random(4)
    for seed in count(2 * 10**9):
        cards = dice.sample(DECK, len(DECK))
        rank = cards[0].rank if rules.three_of_a_kind else "A"
        one, other, third = [card for card in cards if card.rank == rank][:3]
        cards = [one, other, *(card for card in cards if card not in (one, other, third))]
        cards.insert(dice.choice([2, *range(3 * players, 6 * players)]), third)
        game = Game(map(str, range(players)), rules=rules, seed=seed)
        hands = [cards[3 * seat : 3 * seat + 3] for seat in range(players)]
        game.deal(hands=hands, upcard=cards[3 * players], stock=cards[3 * players + 1 :])
        while game.turn is not None:
            view = game.view(game.turn)
            if game.turn == 0 and sum(c.rank == rank for c in [*view.hand, view.upcard][:4]) >= 3:
                yield game
            game.play(EXPERT(view))


def said_and_seen(asked: Iterable[Game], players: int, rules: Rules) -> np.ndarray:
    """A row for each legal move."""
    games, dice, rows = CompiledGames([EXPERT] * players, rules, 0), Random(1), []
    filled = Counter[int]()
    for game in asked:
        match, seat, view = match_at(game, games), game.turn, game.view(game.turn)
        earlier = weighed_earlier(view)
        for place, option in enumerate(weigh([view])):
            filled[tenth := int(10 * option.win)] += 1
            times = REPEATS if filled[tenth] <= FIRST_MOVES else 1
            ends = [
                ending(match, games, option.move, dice.getrandbits(64), True) for _ in range(times)
            ]
            paid = np.mean([lives[seat] < match["lives"][seat] for lives, _ in ends])
            won = np.mean([end["wins"][seat] for _, end in ends])
            then = earlier[option.move]
            rows.append((option.risk, then.risk, paid, option.win, then.win, won, times, not place))
    return np.array(rows, float)


def usual_rows(name: str) -> np.ndarray:
    players, rules, positions = TABLES[name]
    asked = islice(moments(players, Rules(**rules)), positions)
    return said_and_seen(asked, players, Rules(**rules))


def trio_rows(name: str) -> np.ndarray:
    players, rules = TRIOS[name]
    asked = islice(moments_with_trios(players, Rules(**rules)), TRIO_POSITIONS)
    return said_and_seen(asked, players, Rules(**rules))


def binned(rows: np.ndarray, said: int, seen: int) -> np.ndarray:
    """What was said and what happened, in percent, for each tenth that is well filled."""
    tenths = [rows[np.minimum(rows[:, said] * 10 // 1, 9) == tenth] for tenth in range(10)]
    # A hand settles much of its own round, so playing it again tells little about paying.
    means = [
        np.average(some, axis=0, weights=some[:, PLAY_OUTS] if seen in WINNING else None)
        for some in tenths
        if len(some) >= WELL_FILLED
    ]
    return 100 * np.array(means).T[[said, seen]]


def bins() -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 4.6), layout="constrained")
    plots = dict(zip(("pay this round", "win the game"), figure.subplots(1, 2), strict=True))
    earlier_weights()
    with ProcessPoolExecutor() as pool:
        found = dict(zip(TABLES, pool.map(usual_rows, TABLES), strict=True))
    for name, rows in found.items():
        for (chance, plot), (*said, seen) in zip(plots.items(), (PAYING, WINNING), strict=True):
            plot.plot(*binned(rows, said[0], seen), "o-", markersize=4, label=name)
            worst = [abs(np.subtract(*binned(rows, each, seen))).max() for each in said]
            brier = [np.mean((rows[:, each] - rows[:, seen]) ** 2) for each in said]
            print(
                f"{name}, to {chance}: {len(rows):,} moves, off by {worst[0]:.1f} ({worst[1]:.1f}) "
                f"at most, mean squared error {brier[0]:.5f} ({brier[1]:.5f})"
            )
    for chance, plot in plots.items():
        plot.fill_between([0, 100], [-5, 95], [5, 105], color="#f3e4c4", label="within 5 points")
        plot.set(xlim=(0, 100), ylim=(0, 100), xlabel=f"Said to {chance} (%)", ylabel="Did (%)")
    plot.legend()
    figure.savefig(ROOT / "docs/images/calibration.png", dpi=90)


def trios() -> None:
    earlier_weights()
    with ProcessPoolExecutor() as pool:
        found = dict(zip(TRIOS, pool.map(trio_rows, TRIOS), strict=True))
    for name, rows in found.items():
        for moves, is_advised in (("the advised move", 1), ("the others", 0)):
            means = 100 * rows[rows[:, IS_ADVISED] == is_advised].mean(axis=0)
            told = (
                "said to pay {:.1f} ({:.1f}), paid {:.1f}; said to win {:.1f} ({:.1f}), won {:.1f}"
            )
            print(f"{name}, {moves}: {told.format(*means)}")


def following() -> None:
    wins, games = 0, 4300
    for seed in range(games):
        game, other = Game(["coached", "expert"], seed=10**9 + seed), create("expert", seed)
        while game.winner is None:
            game.deal()
            while game.turn is not None:
                view = game.view(game.turn)
                game.play(other(view) if game.turn else weigh([view])[0].move)
        wins += game.winner == 0
    report("following the coach against expert, 2 players", Tally((wins, games - wins)))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (bins, trios, following)}
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
