"""Carries a moment of an engine's game into the simulator, to be played out by experts."""

from typing import Any

import numpy as np

from thirtyone import Game, Move
from thirtyone.bots.sight import NOBODY, PAST, sight_of
from thirtyone.engine.moves import ALL_MOVES
from thirtyone.engine.rules import LAP_LIMIT
from thirtyone.engine.settlement import seats_after
from thirtyone.sim import shapes
from thirtyone.sim.games import CompiledGames
from thirtyone.sim.jit import entry
from thirtyone.sim.match import finish_round, make_move, play_rounds, settle


@entry
def play_out(match: Any, tables: Any, bots: Any, networks: Any, move: int) -> None:
    make_move(match, tables, bots, move)
    finish_round(match, tables, bots, networks)
    settle(match)


def match_at(game: Game, games: CompiledGames) -> Any:
    """The simulator's record of this very moment, hidden cards and all."""
    played, sight = game.rounds[-1], sight_of(game.view(game.turn))
    order, match = seats_after(game.dealer, game.pennies), games.set_up(range(1))
    round, seats, turns = match["round"], len(game.names), sight.turns
    match["is_playing"], match["dealer"] = True, game.dealer
    match["bot"][:seats], match["lives"][:seats] = (
        range(seats),
        [*map(game.rules.lives, game.pennies)],
    )
    match["picked_up"], match["got"] = sight.picked_up, sight.hand[3]
    for place, seat in enumerate(order):
        match["seat"][place] = round["bot"][place] = seat
        match["past"][PAST * seat :][:PAST] = sight.past[PAST * place :][:PAST]
        round["hands"][place][:3] = [card.number for card in played.hands[seat][:3]]
        round["scores"][place] = 10 * played.scores[seat]
    round["players"], round["turns"], round["knocker"] = len(order), turns, sight.knocker
    round["turn"], round["lap"] = turns % len(order), turns // len(order) + 1
    round["last_turn"] = (
        LAP_LIMIT * len(order)
        if sight.knocker == NOBODY
        else turns + (sight.knocker - turns) % len(order)
    )
    round["first_upcard"], round["upcard"] = sight.first_upcard, sight.hand[3]
    round["opened"][: turns + 1], round["threw"][:turns] = (
        [*sight.opened, sight.picked_up],
        sight.threw,
    )
    for name, cards in {
        "stock": played.stock,
        "pile": played.pile[: None if sight.picked_up else -1],
    }.items():
        round[name][: len(cards)], round[f"{name}_size"] = (
            [card.number for card in cards],
            len(cards),
        )
    return match


def ending(match: Any, games: CompiledGames, move: Move, seed: int, to_the_end: bool) -> Any:
    """Its lives after the round, and the match as far as it was played."""
    trial = np.array([match], shapes.MATCH)[0]
    trial["round"]["random"], trial["thought"]["random"] = seed, seed ^ 0x5555555555555555
    play_out(trial, games.tables, games.bots, games.networks, ALL_MOVES.index(move))
    lives = trial["lives"].copy()
    if to_the_end:
        play_rounds(trial, games.tables, games.bots, games.networks, 10_000)
    return lives, trial
