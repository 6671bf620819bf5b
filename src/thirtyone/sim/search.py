"""The expert's search: play each move out on the same imagined deals, and count games won."""

from typing import Any

import numpy as np

from thirtyone.sim.belief import fill_pool
from thirtyone.sim.chance import stream
from thirtyone.sim.deals import imagine, set_out
from thirtyone.sim.habit import keep_best, play_on
from thirtyone.sim.jit import entry, inner
from thirtyone.sim.knockers import weigh_models
from thirtyone.sim.round import charge, discard_card, knock, pick_up
from thirtyone.sim.shapes import DRAW, KNOCK, MOST_MOVES, NOBODY, PLAIN, PROMISE, TOP, Record
from thirtyone.sim.sight import (
    count_cards,
    is_legal_discard,
    is_legal_opening,
    own_place,
    worth_without,
)

BATCH = 128
_CLEARLY_WORSE = 2.5
"""Standard errors behind the best, at which a move is dropped from a race."""
_HOPELESS_DISCARD = 60
"""A discard that gives up this much worth is not worth racing."""


@entry
def think(search: Record, sight: Record, tables: Record, habits: Any) -> Any:
    """The best move. The figures for every move are left in `search`."""
    _list_moves(search, sight, tables)
    if search.races and search.move_count == 1:
        return search.moves[0]
    count_cards(sight)
    for place in range(sight.players):
        if place != own_place(sight):
            weigh_models(search, sight, habits, place)
            fill_pool(search, sight, tables, habits, place)
    for sample in range(search.most_samples):
        imagine(search, sight, tables, sample)
        search.deal.random = stream(search.random, sample)
        for move in range(search.move_count):
            if search.is_live[move]:
                _play_out(search, sight, tables, habits, move)
        _tally(search)
        if search.races and sample % BATCH == BATCH - 1 and _drop_losers(search) == 1:
            break
    return search.moves[_leader(search)]


@inner
def _list_moves(search: Record, sight: Record, tables: Record) -> None:
    count = 0
    if sight.picked_up:
        kind, best = PROMISE if sight.knocker == NOBODY else PLAIN, 0
        for slot in range(4):
            if is_legal_discard(sight, slot):
                best = max(best, worth_without(sight, tables, kind, slot))
        least = 0 if not search.races else TOP if best == TOP else best - _HOPELESS_DISCARD
        for slot in range(4):
            if is_legal_discard(sight, slot) and worth_without(sight, tables, kind, slot) >= least:
                search.moves[count] = sight.hand[slot]
                count += 1
    else:
        for move in range(DRAW, KNOCK + 1):
            if is_legal_opening(sight, tables, move):
                search.moves[count] = move
                count += 1
    search.move_count = count
    for move in range(MOST_MOVES):
        search.is_live[move] = move < count
        search.samples[move] = search.wins[move] = search.pays[move] = search.lowest[move] = 0
        for other in range(MOST_MOVES):
            search.products[move, other] = 0


@inner
def _play_out(search: Record, sight: Record, tables: Record, habits: Any, move: Any) -> None:
    trial, me, chosen = search.trial, own_place(sight), search.moves[move]
    set_out(search, sight)
    if chosen == KNOCK:
        knock(trial)
    elif chosen >= DRAW:
        kind = PROMISE if sight.knocker == NOBODY else PLAIN
        keep_best(trial, tables, kind, pick_up(trial, chosen), chosen == DRAW)
    else:
        discard_card(trial, tables, sight.hand[3], chosen)
    play_on(trial, tables, habits)
    charge(trial, search.losses)
    survivors, is_lowest = 0, True
    for place in range(sight.players):
        survivors += sight.lives[place] > search.losses[place]
        is_lowest &= trial.scores[me] <= trial.scores[place]
    if survivors == 0:
        survivors = sight.players
        for place in range(sight.players):
            search.losses[place] = 0
    mine = everyone = 0.0
    for place in range(sight.players):
        lives = max(0, 0 + sight.lives[place] - (0 + search.losses[place]))
        strength = search.strength[survivors, lives]
        everyone += strength
        mine = strength if place == me else mine
    search.outcome[move] = mine / everyone
    search.pays[move] += search.losses[me] > 0
    search.lowest[move] += is_lowest


@inner
def _tally(search: Record) -> None:
    for move in range(search.move_count):
        if search.is_live[move]:
            search.samples[move] += 1
            search.wins[move] += search.outcome[move]
            for other in range(search.move_count):
                search.products[move, other] += search.outcome[move] * search.outcome[other]


@inner
def _leader(search: Record) -> Any:
    best = NOBODY
    for move in range(search.move_count):
        if search.is_live[move] and (best == NOBODY or search.wins[move] > search.wins[best]):
            best = move
    return best


@inner
def _drop_losers(search: Record) -> Any:
    """Stop sampling the moves that are clearly behind. Gives the number that are left."""
    best, products, left = _leader(search), search.products, 0
    for move in range(search.move_count):
        if search.is_live[move]:
            gap = search.wins[best] - search.wins[move]
            squares = products[best, best] + products[move, move] - 2 * products[best, move]
            spread = np.sqrt(max(squares - gap * gap / search.samples[best], 0.0))
            search.is_live[move] = move == best or gap <= _CLEARLY_WORSE * spread + 1e-9
            left += search.is_live[move]
    return left
