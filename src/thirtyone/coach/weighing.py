"""Each legal move's chance of winning the game and of paying this round. All advice starts here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from thirtyone.bots.expert import policy, read
from thirtyone.bots.features import OPTIONS
from thirtyone.bots.knowledge import without
from thirtyone.bots.network import network
from thirtyone.bots.standing import penny_worth, winning_chances
from thirtyone.engine import TAKE, Event, Move, Outcome, View, settle
from thirtyone.engine.moves import DISCARD
from thirtyone.engine.scoring import TOP_SCORE, hand_score
from thirtyone.engine.settlement import seats_after

LEVEL = 0.02
"""In pennies. Moves that are closer than this are within the estimate's error."""
_OFTEN_PLAYED = 0.05
"""A move that the expert plays this often is level too."""
_SUREST = 0.001
"""Only a 31 is certain."""


@dataclass(frozen=True)
class Option:
    move: Move
    win: float
    risk: float
    cost: float
    """The pennies that it gives up against the advised move: 0 if they are level."""


def weigh(views: Sequence[View]) -> list[Option]:
    """The advised move first. Several views are ways that one position may have come about.

    The estimates can't settle a close call, so the expert's likeliest move is the advised one,
    and any that is not clearly worse is level with it.
    """
    view, readings = views[0], [read(view) for view in views]
    assert view.seat is not None
    figures = [(r.choices, network("coach")(r.features), policy(r)) for r in readings]
    gains, risks, shares = {}, {}, {}
    for move in view.legal_moves:
        gains[move] = fmean(outputs[at[move]] for at, outputs, _ in figures)
        risks[move] = fmean(_chance(outputs[OPTIONS + at[move]]) for at, outputs, _ in figures)
        shares[move] = fmean(share[move] for _, _, share in figures)
    plain = {move: _plain_merit(view, move) for move in view.legal_moves}
    best = max(view.legal_moves, key=lambda move: (plain[move], shares[move]))
    now, penny = (
        winning_chances(view.pennies, view.rules)[view.seat],
        penny_worth(view.pennies, view.rules, view.seat),
    )
    win = min(max(now + penny * gains[best], _SUREST), 1 - _SUREST)
    if makes_31(view, best):
        win = _after_31(view)
        gains[best] = (win - now) / penny

    def option(move: Move) -> Option:
        cost = gains[best] - gains[move]
        if plain[move] < plain[best] == TOP_SCORE:
            cost = max(cost, LEVEL)
        elif plain[move] == plain[best] > 0:
            return Option(move, win, 0.0 if plain[best] == TOP_SCORE else risks[best], 0.0)
        elif cost < LEVEL or shares[move] >= _OFTEN_PLAYED:
            cost = 0.0
        return Option(move, max(win - penny * cost, 0.0), risks[move], cost)

    return sorted(
        map(option, view.legal_moves), key=lambda o: (o.move != best, o.cost, -shares[o.move])
    )


def after_taking(view: View) -> View:
    """The same seat's view, with the upcard in its hand. What lay under that is of no use to it."""
    assert view.upcard
    return replace(
        view,
        hand=(*view.hand, view.upcard),
        upcard=None,
        legal_moves=tuple({DISCARD[card]: None for card in view.hand}),
        history=(*view.history, Event("take", view.seat, view.upcard)),
    )


def makes_31(view: View, move: Move) -> bool:
    if move is TAKE:
        taken = after_taking(view)
        return any(makes_31(taken, discard) for discard in taken.legal_moves)
    return (
        move.card is not None and hand_score(without(view.hand, move.card), view.rules) == TOP_SCORE
    )


def _plain_merit(view: View, move: Move) -> float:
    """The score that a move leaves where nothing else can matter: a 31, or the round's last discard."""
    assert view.seat is not None
    if move.card and seats_after(view.seat, view.pennies)[0] == view.knocker:
        return hand_score(without(view.hand, move.card), view.rules)
    return TOP_SCORE * makes_31(view, move)


def _after_31(view: View) -> float:
    assert view.seat is not None
    outcome = Outcome(thirty_ones=[view.seat], knocker=view.knocker)
    after = settle(view.pennies, view.dealer, outcome, view.rules)
    return winning_chances(after.pennies, view.rules)[view.seat]


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
