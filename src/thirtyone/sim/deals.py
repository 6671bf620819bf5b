"""Whole deals that fit what one seat has seen."""

from typing import Any

from thirtyone.sim.chance import below
from thirtyone.sim.jit import inner
from thirtyone.sim.round import hold
from thirtyone.sim.shapes import CARDS, OWN_HABIT, POOL, Record
from thirtyone.sim.sight import lap_of, own_place, upcard_at

_TRIES = 30


@inner
def imagine(search: Record, sight: Record, tables: Record, sample: Any) -> None:
    """Make `search.deal` a round that could be the real one."""
    deal, left, me = search.deal, search.cards, own_place(sight)
    for card in range(CARDS):
        left[card] = sight.unseen[card]
    hold(deal, tables, me, sight.hand[0], sight.hand[1], sight.hand[2])
    deal.habit[me] = OWN_HABIT
    # Those who are given cards late get what is left, so each opponent is first in turn.
    place = below(search, sight.players)
    for _ in range(sight.players):
        place = 0 if place + 1 == sight.players else place + 1
        if place != me:
            _give_hand(search, sight, tables, place, sample)
    size = 0
    for card in range(CARDS):
        deal.stock[size] = card
        size += left[card] > 0
    if sight.rules.decks > 1:
        for card in range(CARDS):
            for _ in range(1, left[card]):
                deal.stock[size] = card
                size += 1
    deal.stock_size = size


@inner
def _give_hand(search: Record, sight: Record, tables: Record, place: Any, sample: Any) -> None:
    left, pool = search.cards, search.pools
    for at in range(sight.known_count[place]):
        left[sight.known[place, at]] += 1
    spot = sample % POOL
    for _ in range(_TRIES):
        a, b, c = pool[place, spot, 0], pool[place, spot, 1], pool[place, spot, 2]
        search.deal.habit[place] = search.pool_models[place, spot]
        if left[a] > 0 and left[b] > (a == b) and left[c] > (a == c) + (b == c):
            left[a] -= 1
            left[b] -= 1
            left[c] -= 1
            hold(search.deal, tables, place, a, b, c)
            return
        spot = below(search, POOL)
    # The likely hands all clash with others already given, so any cards will do.
    hand = search.deal.hands
    for slot in range(3):
        card = sight.known[place, slot] if slot < sight.known_count[place] else below(search, CARDS)
        while left[card] == 0:
            card = below(search, CARDS)
        left[card] -= 1
        hand[place, slot] = card
    hold(search.deal, tables, place, hand[place, 0], hand[place, 1], hand[place, 2])


@inner
def set_out(search: Record, sight: Record) -> None:
    """Make `search.trial` a copy of the imagined deal, at the moment of the sight."""
    trial, deal = search.trial, search.deal
    trial.random, trial.rules = deal.random, sight.rules
    trial.players, trial.turns, trial.knocker = sight.players, sight.turns, sight.knocker
    trial.turn, trial.lap, trial.is_over = own_place(sight), lap_of(sight, sight.turns), False
    trial.upcard = upcard_at(sight, sight.turns)
    trial.stock_size, trial.pile_size = deal.stock_size, sight.pile_size - (sight.picked_up == 0)
    for place in range(sight.players):
        trial.scores[place], trial.habit[place] = deal.scores[place], deal.habit[place]
        for slot in range(4):
            trial.hands[place, slot] = deal.hands[place, slot]
    for at in range(deal.stock_size):
        trial.stock[at] = deal.stock[at]
    for at in range(trial.pile_size):
        trial.pile[at] = sight.pile[at]
