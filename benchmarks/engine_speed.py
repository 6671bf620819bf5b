"""Random legal moves a second from Python, beside OpenSpiel's gin rummy."""

import random
import time
from collections.abc import Callable

import pyspiel

from thirtyone import Game

GIN_RUMMY = pyspiel.load_game("gin_rummy")


def thirty_one(rng: random.Random) -> int:
    game, moves = Game(["Ann", "Bo", "Cy", "Di"]), 0
    while game.winner is None:
        game.deal()
        while game.turn is not None:
            game.play(rng.choice(game.legal_moves()))
            moves += 1
    return moves


def gin_rummy(rng: random.Random) -> int:
    """As with ours, dealing takes time but only the players' moves are counted."""
    state, moves = GIN_RUMMY.new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return moves


def moves_a_second(play_game: Callable[[random.Random], int], seconds: float = 1.0) -> float:
    rng, moves, start = random.Random(1), 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        moves += play_game(rng)
    return moves / elapsed


if __name__ == "__main__":
    moves_a_second(thirty_one)  # Warms the table of hand scores.
    runs = [(moves_a_second(thirty_one), moves_a_second(gin_rummy)) for _ in range(5)]
    ours, theirs = (sorted(rates)[2] for rates in zip(*runs, strict=True))
    print(f"thirtyone            {ours:9,.0f} moves a second")
    print(f"OpenSpiel gin rummy  {theirs:9,.0f} moves a second")
    print(f"ratio                {ours / theirs:9.1f}")
