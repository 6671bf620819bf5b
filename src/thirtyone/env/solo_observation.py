"""The observation of `thirtyone_solo-v0`. Policies depend on it, so it never changes."""

from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from thirtyone.bots.knowledge import discard_pile, known_cards, lap, players_in
from thirtyone.engine import DECK, Card, Rules, View
from thirtyone.engine.scoring import TOP_SCORE, hand_score
from thirtyone.engine.settlement import seats_after

Numbers = NDArray[np.float32]
_CARDS, _PER_CARD, _SUMMARY, _PER_SEAT = len(DECK), 6, 40, 6
_HELD, _DISCARDED, _PASSED = range(3)


def size_for(players: int) -> int:
    return _SUMMARY + 3 * _CARDS + (players - 1) * (_PER_SEAT + 3 * _CARDS)


def observe_solo(view: View) -> Numbers:
    """What the agent of `solo_env` sees, each number from 0 to 1."""
    own, players, decks = view.seat or 0, len(view.pennies), view.rules.decks_for(len(view.pennies))
    others = [(own + step) % players for step in range(1, players)]
    cards, seats = _doings(view)
    upcard, pile = _counts([view.upcard] if view.upcard else []), _counts(discard_pile(view))
    unseen = decks - pile - cards[:, _HELD].sum(0)
    following = next((seat for seat in seats_after(own, view.pennies) if seat != own), others[0])
    parts = [
        _choices(view, unseen, cards[following]),
        _moment(view, own, [seat for seat in others if view.pennies[seat] is not None]),
        seats[following],
        cards[own, _HELD] / decks,
        upcard,
        unseen / decks,
        *(part for seat in others for part in (seats[seat], cards[seat].ravel() / decks)),
    ]
    return np.concatenate(parts, dtype=np.float32).clip(0, 1)


def _counts(cards: list[Card] | tuple[Card, ...]) -> Numbers:
    return np.bincount([card.number for card in cards], minlength=_CARDS).astype(np.float32)


def _doings(view: View) -> tuple[Numbers, Numbers]:
    """For each seat: the cards that it holds, discarded and passed over; and a summary."""
    players, known = len(view.pennies), known_cards(view)
    cards, upcard = np.zeros((players, 3, _CARDS), np.float32), None
    since_take, latest = [0] * players, [0] * players
    for action, seat, card in view.history:
        if seat is not None and action == "discard" and card:
            cards[seat, _DISCARDED, card.number] += 1
            latest[seat] = card.points
        elif seat is not None and action == "take":
            since_take[seat] = 0
        elif seat is not None and upcard:
            cards[seat, _PASSED, upcard.number] += 1
            since_take[seat] += 1
        upcard = card or upcard
    seats = np.zeros((players, _PER_SEAT), np.float32)
    for seat, held in enumerate(known):
        cards[seat, _HELD] = _counts(held)
        suited = max((sum(c.points for c in held if c.suit == one.suit) for one in held), default=0)
        lives = view.rules.lives(view.pennies[seat])
        taken = (len(held) / 3, suited / TOP_SCORE, since_take[seat] / 5, latest[seat] / 11)
        seats[seat] = (lives / 11, seat == view.knocker, *taken)
    return cards, seats


def _choices(view: View, unseen: Numbers, theirs: Numbers) -> Numbers:
    """For each card in hand, and the upcard if that makes four: what parting with it would leave."""
    four, rows = (
        [*view.hand, *filter(None, [view.upcard])][:4],
        np.zeros((4, _PER_CARD), np.float32),
    )
    for at, card in enumerate(four if len(four) == 4 else ()):
        kept = tuple(sorted(four[:at] + four[at + 1 :]))
        score, scores = hand_score(kept, view.rules), _after_a_draw(kept, view.rules)
        chances, in_suit = unseen / max(unseen.sum(), 1), theirs[:, card.number % 4 :: 4].sum(1)
        prospects = (chances @ (scores - score) / 8, 4 * chances @ (scores == TOP_SCORE))
        interest = (in_suit[_HELD] / 3, (in_suit[_DISCARDED] + in_suit[_PASSED]) / 4)
        rows[at] = (score / TOP_SCORE, card.points / 11, *prospects, *interest)
    return rows.ravel()


@lru_cache(maxsize=30_000)
def _after_a_draw(kept: tuple[Card, ...], rules: Rules) -> Numbers:
    """The best score with each card of the deck."""
    improved = np.max([_with_each_card(pair, rules) for pair in combinations(kept, 2)], 0)
    return np.array(improved, np.float32).clip(hand_score(kept, rules))


@lru_cache(maxsize=3000)
def _with_each_card(pair: tuple[Card, Card], rules: Rules) -> Numbers:
    return np.array([hand_score([*pair, card], rules) for card in DECK], np.float32)


def _moment(view: View, own: int, others: list[int]) -> Numbers:
    lives = [view.rules.lives(view.pennies[seat]) for seat in others] or [0]
    laps = lap(view)
    flags = (len(view.hand) == 4, view.knocker is not None, view.dealer == own, laps == 1)
    standing = (view.rules.lives(view.pennies[own]) / 11, min(lives) / 11, max(lives) / 11)
    table = (laps / 10, players_in(view) / 10, view.stock_size / _CARDS)
    return np.array([*flags, *standing, *table], np.float32)
