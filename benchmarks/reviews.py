"""Is the review true, and quick? Four levels sit at one table, and the review is not told which."""

from time import perf_counter

import numpy as np

from thirtyone import Game
from thirtyone.bots import create
from thirtyone.bots.catalog import LEVELS
from thirtyone.coach.advice import advise
from thirtyone.coach.luck import luck_in
from thirtyone.coach.review import review
from thirtyone.coach.steps import finish

GAMES = 40


def played(levels: list[str], seed: int) -> Game:
    game = Game(map(str, range(len(levels))), seed=seed)
    bots = [create(level, seed) for level in levels]
    while game.winner is None:
        game.deal()
        while game.turn is not None:
            game.play(bots[game.turn](game.view(game.turn)))
    return game


def mean(values: list[float]) -> str:
    return f"{np.mean(values):6.2f} ±{1.96 * np.std(values) / len(values) ** 0.5:.2f}"


if __name__ == "__main__":
    reviews = [review(played(list(LEVELS), seed)) for seed in range(GAMES)]
    for seat, level in enumerate(LEVELS):
        players = [one.players[seat] for one in reviews]
        share = sum(len(p.mistakes) for p in players) / sum(p.decisions for p in players)
        print(
            f"{level:7} error rate {mean([p.error_rate for p in players])}, mistakes in {share:.2%} of decisions"
        )
    luck = [100 * finish(luck_in(played(["easy", "medium"], seed)))[0] for seed in range(1000)]
    print(f"easy's luck against medium, in points: {mean(luck)}, spread {np.std(luck):.0f}")
    for players in (2, 4, 10):
        game = played(["medium"] * players, 1)
        start = perf_counter()
        review(game, [0])
        seconds, game = perf_counter() - start, Game(game.names, seed=1)
        game.deal()
        start = perf_counter()
        advise([game.view(game.turn)], game.names)
        print(
            f"{players:2} players: a seat reviewed in {seconds:.2f} s, a hint in {1000 * (perf_counter() - start):.0f} ms"
        )
