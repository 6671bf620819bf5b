"""The compiled twin of `bots.sight`. Bots that think are given this, and never the round."""

from typing import Any

from thirtyone.bots.sight import CARDS, DRAW, KNOCK, PAST, TAKE
from thirtyone.sim.jit import inline, inner
from thirtyone.sim.round import may_knock, must_take
from thirtyone.sim.shapes import PLAIN, Record


@inner
def look(match: Record, tables: Record) -> None:
    """Fill in what the player to move can see."""
    round, sight = match.round, match.sight
    sight.players, sight.turns, sight.knocker = round.players, round.turns, round.knocker
    sight.stock_size, sight.picked_up = round.stock_size, match.picked_up
    for slot in range(3):
        sight.hand[slot] = round.hands[round.turn, slot]
    sight.hand[3] = match.got if match.picked_up else round.upcard
    for slot in range(4):
        sight.scores[slot] = worth_without(sight, tables, PLAIN, slot)
    sight.may_draw = not (match.picked_up or must_take(round.rules, round.turns))
    sight.may_knock = not match.picked_up and may_knock(
        round.rules, round.knocker, round.turns, round.players, sight.scores[3]
    )
    sight.first_upcard = round.first_upcard
    for turn in range(round.turns):
        sight.opened[turn], sight.threw[turn] = round.opened[turn], round.threw[turn]
    for place in range(round.players):
        sight.lives[place] = match.lives[match.seat[place]]
        for count in range(PAST):
            sight.past[PAST * place + count] = match.past[PAST * match.seat[place] + count]
    _note_known_cards(sight)
    _count_unseen(sight, round)


@inline
def own_place(sight: Record) -> Any:
    return sight.turns % sight.players


@inner
def is_legal_discard(sight: Record, slot: Any) -> Any:
    """Of twins, only the first counts."""
    for earlier in range(slot):
        if sight.hand[earlier] == sight.hand[slot]:
            return False
    return slot < 3 or sight.picked_up == DRAW


@inner
def worth_without(sight: Record, tables: Record, kind: Any, slot: Any) -> Any:
    hand = sight.hand
    return tables.worth[kind, hand[(slot + 1) & 3], hand[(slot + 2) & 3], hand[(slot + 3) & 3]]


@inner
def _note_known_cards(sight: Record) -> None:
    for place in range(sight.players):
        sight.known_count[place] = 0
        for turn in range(place, sight.turns * (place != own_place(sight)), sight.players):
            taken = sight.threw[turn - 1] if turn else sight.first_upcard
            is_twin_swap = sight.opened[turn] == TAKE and taken == sight.threw[turn]
            if sight.opened[turn] == KNOCK or is_twin_swap:
                continue
            _forget(sight, place, sight.threw[turn])
            if sight.opened[turn] == TAKE:
                sight.known[3 * place + sight.known_count[place]] = taken
                sight.known_count[place] += 1


@inner
def _forget(sight: Record, place: Any, card: Any) -> None:
    for at in range(3 * place, 3 * place + sight.known_count[place]):
        if sight.known[at] == card:
            sight.known_count[place] -= 1
            sight.known[at] = sight.known[3 * place + sight.known_count[place]]
            return


@inner
def _count_unseen(sight: Record, round: Record) -> None:
    for card in range(CARDS):
        sight.unseen[card] = sight.rules.decks
    for slot in range(4):
        sight.unseen[sight.hand[slot]] -= 1
    for at in range(round.pile_size):
        sight.unseen[round.pile[at]] -= 1
    for place in range(sight.players):
        for at in range(sight.known_count[place]):
            sight.unseen[sight.known[3 * place + at]] -= 1
