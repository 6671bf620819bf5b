"""A seat's view, for compiled bots. They are given this, and never the round."""

from typing import Any

from thirtyone.sim.jit import inline, inner
from thirtyone.sim.round import may_knock, must_take
from thirtyone.sim.shapes import CARDS, DRAW, KNOCK, PLAIN, TAKE, Record


@inner
def look(round: Record, sight: Record, picked_up: Any, got: Any) -> None:
    """Fill in what the player to move can see of the round."""
    sight.players, sight.turns, sight.knocker = round.players, round.turns, round.knocker
    for slot in range(3):
        sight.hand[slot] = round.hands[round.turn, slot]
    sight.hand[3], sight.picked_up = got, picked_up
    for at in range(round.pile_size):
        sight.pile[at] = round.pile[at]
    sight.pile[round.pile_size] = round.upcard
    sight.pile_size = round.pile_size + (picked_up == 0)
    sight.first_upcard = round.first_upcard
    for turn in range(round.turns):
        sight.opened[turn], sight.threw[turn] = round.opened[turn], round.threw[turn]


@inline
def own_place(sight: Record) -> Any:
    return sight.turns % sight.players


@inline
def lap_of(sight: Record, turn: Any) -> Any:
    return turn // sight.players + 1


@inline
def upcard_at(sight: Record, turn: Any) -> Any:
    return sight.threw[turn - 1] if turn else sight.first_upcard


@inner
def is_after_knock(sight: Record, turn: Any) -> Any:
    for earlier in range(max(0, turn - sight.players), turn):
        if sight.opened[earlier] == KNOCK:
            return True
    return False


@inner
def is_legal_opening(sight: Record, tables: Record, move: Any) -> Any:
    if move == KNOCK:
        score = tables.worth[PLAIN, sight.hand[0], sight.hand[1], sight.hand[2]]
        return may_knock(sight.rules, sight.knocker, sight.turns, sight.players, score)
    return move == TAKE or not must_take(sight.rules, sight.turns)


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
def count_cards(sight: Record) -> None:
    """Work out the cards known to be in each hand, and those that could be anywhere."""
    for place in range(sight.players):
        sight.known_count[place] = 0
    for turn in range(sight.turns):
        place = turn % sight.players
        if sight.opened[turn] != KNOCK:
            _forget(sight, place, sight.threw[turn])
        if sight.opened[turn] == TAKE:
            sight.known[place, sight.known_count[place]] = upcard_at(sight, turn)
            sight.known_count[place] += 1
    sight.known_count[own_place(sight)] = 0
    for card in range(CARDS):
        sight.unseen[card] = sight.rules.decks
    for slot in range(4 if sight.picked_up else 3):
        sight.unseen[sight.hand[slot]] -= 1
    for at in range(sight.pile_size):
        sight.unseen[sight.pile[at]] -= 1
    for place in range(sight.players):
        for at in range(sight.known_count[place]):
            sight.unseen[sight.known[place, at]] -= 1


@inner
def _forget(sight: Record, place: Any, card: Any) -> None:
    for at in range(sight.known_count[place]):
        if sight.known[place, at] == card:
            sight.known_count[place] -= 1
            sight.known[place, at] = sight.known[place, sight.known_count[place]]
            return
