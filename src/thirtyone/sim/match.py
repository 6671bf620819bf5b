"""Whole games between built-in bots."""

from typing import Any

from thirtyone.sim.chance import below, stream
from thirtyone.sim.counter import move_by_counting
from thirtyone.sim.habit import play_on
from thirtyone.sim.jit import entry, inline, inner
from thirtyone.sim.round import charge, deal, discard_card, knock, pick_up
from thirtyone.sim.search import think
from thirtyone.sim.shapes import (
    BY_COUNTING,
    BY_SEARCH,
    DRAW,
    KNOCK,
    KNOCKED,
    OWN_HABIT,
    SHOWINGS,
    Record,
)
from thirtyone.sim.sight import is_legal_discard, is_legal_opening, look

FIRST_BOT = OWN_HABIT + 1
"""Where the match's own bots start among the habits."""


@entry
def play_rounds(match: Record, search: Record, tables: Record, habits: Any, most: int) -> None:
    """Play on toward `match.last_game`, for at most this many rounds."""
    round = match.round
    for _ in range(most):
        if not match.is_playing:
            if match.game == match.last_game:
                return
            _start_game(match)
        _seat_players(match)
        deal(round, tables)
        play_on(round, tables, habits)
        while not round.is_over:
            _thinking_turn(match, search, tables, habits)
            play_on(round, tables, habits)
        _settle(match)


@inner
def _start_game(match: Record) -> None:
    """A game depends on the seed and its own number alone, so batches can run anywhere."""
    match.round.random = stream(match.seed, match.game)
    for seat in range(match.seats):
        other = below(match.round, seat + 1)
        match.bot[seat] = match.bot[other]
        match.bot[other] = seat
        match.lives[seat] = match.first_lives
        for showing in range(SHOWINGS * match.has_searcher):
            match.showings[seat, showing] = 0
    match.dealer = 0
    match.is_playing = True


@inline
def _seat_players(match: Record) -> None:
    seat, players = 0 + match.dealer, 0
    for _ in range(match.seats):
        seat = 0 if seat + 1 == match.seats else seat + 1
        match.seat[players] = seat
        match.round.habit[players] = FIRST_BOT + match.bot[seat]
        players += match.lives[seat] > 0
    match.round.players = players


@inline
def _settle(match: Record) -> None:
    round = match.round
    match.rounds += 1
    match.turns += round.turns
    for place in range(match.has_searcher * (0 + round.players)):
        showing = round.scores[place] // 10 + KNOCKED * (place == round.knocker)
        match.showings[match.seat[place], showing] += 1
    charge(round, match.losses)
    survivors = 0
    for place in range(round.players):
        survivors += match.lives[match.seat[place]] > match.losses[place]
    for place in range(round.players - 1, -1, -1):
        seat = match.seat[place]
        match.lives[seat] -= min(match.lives[seat], match.losses[place]) if survivors else 0
        match.dealer = seat if match.lives[seat] else match.dealer
    if survivors == 1:
        match.wins[match.bot[match.dealer]] += 1
        match.game += 1
        match.is_playing = False


@inner
def _thinking_turn(match: Record, search: Record, tables: Record, habits: Any) -> None:
    round = match.round
    look(round, match.sight, 0, 0)
    move = _choose(match, search, tables, habits)
    if move == KNOCK:
        knock(round)
    else:
        got = pick_up(round, move)
        look(round, match.sight, move, got)
        discard_card(round, tables, got, _choose(match, search, tables, habits))


@inner
def _choose(match: Record, search: Record, tables: Record, habits: Any) -> Any:
    round, sight = match.round, match.sight
    habit = habits[round.habit[round.turn]]
    if habit.way == BY_COUNTING:
        return move_by_counting(sight, tables, habit)
    if habit.way == BY_SEARCH:
        for place in range(round.players):
            sight.lives[place] = match.lives[match.seat[place]]
            for showing in range(SHOWINGS):
                sight.showings[place, showing] = match.showings[match.seat[place], showing]
        # Mixed afresh, so that the search's numbers say nothing of the cards to come.
        search.random = stream(round.random, 1)
        return think(search, sight, tables, habits)
    while True:
        pick = below(round, 4 if sight.picked_up else 3)
        if sight.picked_up and is_legal_discard(sight, pick):
            return sight.hand[pick]
        if not sight.picked_up and is_legal_opening(sight, tables, DRAW + pick):
            return DRAW + pick
