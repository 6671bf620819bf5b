"""The rules of a round, said a second time for speed. A test holds them to the engine's."""

from typing import Any

import numpy as np

from thirtyone.bots.sight import CARDS, DRAW, KNOCK, NOBODY, TAKE, TOP
from thirtyone.engine.rules import CHOICES, LAP_LIMIT
from thirtyone.sim.chance import roll
from thirtyone.sim.jit import inline, inner
from thirtyone.sim.shapes import PLAIN, Record

_LOWEST = CHOICES["who_pays"].index("lowest")
_SHOWDOWN = CHOICES["empty_stock"].index("showdown")


@inline
def deal(round: Record, tables: Record) -> None:
    # Kept in locals: a store into the stock would make the compiler read the record again.
    random, size, best = round.random, np.uint32(CARDS * round.rules.decks), 0
    for at in range(size):
        round.stock[at] = tables.decks[at]
    for place in range(round.players):
        random, size, a = _pick_from(round.stock, random, size)
        random, size, b = _pick_from(round.stock, random, size)
        random, size, c = _pick_from(round.stock, random, size)
        hold(round, tables, place, a, b, c)
        best = max(best, round.scores[place])
    round.random, round.stock_size, round.upcard = _pick_from(round.stock, random, size)
    round.first_upcard = round.upcard
    round.pile_size = round.turn = round.turns = 0
    round.lap, round.last_turn = 1, LAP_LIMIT * round.players
    round.knocker = NOBODY
    round.is_over = best == TOP


@inline
def hold(round: Record, tables: Record, place: Any, a: Any, b: Any, c: Any) -> None:
    round.hands[place, 0], round.hands[place, 1], round.hands[place, 2] = a, b, c
    round.scores[place] = tables.worth[PLAIN, a, b, c]


@inline
def _pick_from(stock: Any, random: Any, size: Any) -> Any:
    """Take any card out of the stock. Gives the new random state and size, and the card."""
    random, at = roll(random, size)
    card, size = stock[at], np.uint32(size - 1)
    stock[at] = stock[size]
    return random, size, card


@inline
def must_take(rules: Record, turns: Any) -> Any:
    return rules.opening_take != 0 and turns == 0


@inline
def may_knock(rules: Record, knocker: Any, turns: Any, players: Any, score: Any) -> Any:
    is_too_early = turns < players and not rules.first_lap_knock
    is_allowed = knocker == NOBODY and score >= 10 * rules.min_knock
    return is_allowed and not is_too_early and not must_take(rules, turns)


@inline
def next_card(round: Record) -> Any:
    """What a draw would bring. No choice may depend on it."""
    return round.stock[roll(round.random, round.stock_size)[1]]


@inline
def open_turn(round: Record, takes: Any) -> Any:
    """Take or draw, by arithmetic and with no branch. Gives the card."""
    draws, upcard, last = np.uint32(1 - takes), round.upcard, np.uint32(round.stock_size - 1)
    random, at = roll(round.random, round.stock_size)
    # Read before the stores into arrays, which would make the compiler read the record again.
    card, piled, turns = round.stock[at], round.pile_size, round.turns
    round.random += np.uint64(draws) * (random - round.random)
    round.stock_size -= draws
    round.pile_size += draws
    round.stock[at] = card + draws * (round.stock[last] - card)
    round.pile[piled] = upcard
    round.opened[turns] = TAKE + draws * (DRAW - TAKE)
    return np.uint32(upcard + draws * (card - upcard))


@inline
def discard(round: Record, got: Any, slot: Any, card: Any) -> None:
    """After `got` was picked up, throw the card in that slot. Slot 3 is `got` itself."""
    place, turns = round.turn, round.turns
    round.upcard = round.threw[turns] = card
    round.hands[place, slot] = round.got[turns] = got


@inline
def score_of(round: Record, tables: Record) -> Any:
    place, hands = round.turn, round.hands
    return tables.worth[PLAIN, hands[place, 0], hands[place, 1], hands[place, 2]]


@inline
def knock(round: Record) -> None:
    round.knocker, round.last_turn = round.turn, round.turns + round.players
    round.opened[round.turns] = KNOCK
    round.threw[round.turns] = round.upcard  # So that `threw` is always the next upcard.
    end_turn(round, round.scores[round.turn])


@inner
def pick_up(round: Record, move: Any) -> Any:
    return open_turn(round, move == TAKE)


@inner
def discard_card(round: Record, tables: Record, got: Any, card: Any) -> None:
    slot = 0
    while slot < 3 and round.hands[round.turn, slot] != card:
        slot += 1
    discard(round, got, slot, card)
    end_turn(round, score_of(round, tables))


@inline
def end_turn(round: Record, score: Any) -> None:
    round.scores[round.turn], has_31 = score, score == TOP
    round.turns += 1
    ends_lap = round.turn + 1 == round.players
    round.turn = 0 if ends_lap else round.turn + 1
    round.lap += ends_lap
    round.is_over = has_31 | (round.turns == round.last_turn)
    if round.stock_size == 0 and not round.is_over:
        _run_out(round)


@inner
def _run_out(round: Record) -> None:
    round.is_over = round.rules.empty_stock == _SHOWDOWN
    for at in range(round.pile_size):
        round.stock[at] = round.pile[at]
    round.stock_size, round.pile_size = round.pile_size, 0


@inline
def charge(round: Record, losses: Any) -> None:
    """What each place owes for a finished round."""
    lowest, highest, payers = TOP, 0, 0
    for place in range(round.players):
        lowest, highest = min(lowest, round.scores[place]), max(highest, round.scores[place])
    rules = round.rules
    only_lowest = highest != TOP and rules.who_pays == _LOWEST
    bar = lowest if only_lowest else highest - 1
    for place in range(round.players):
        losses[place] = round.scores[place] <= bar
        payers += losses[place]
    if round.knocker == NOBODY or not losses[round.knocker]:
        return
    if only_lowest and payers > 1:
        for place in range(round.players if rules.knocker_covers_tie else 0):
            losses[place] = 0
        losses[round.knocker] = min(rules.knocker_pays, rules.tied_knocker_pays)
    else:
        losses[round.knocker] = rules.knocker_pays_on_31 if highest == TOP else rules.knocker_pays
