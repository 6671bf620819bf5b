"""Each legal move's chance of winning the game and of paying this round. All advice starts here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from thirtyone.bots.expert import policy, read
from thirtyone.bots.features import OPTIONS
from thirtyone.bots.knowledge import without
from thirtyone.bots.network import network
from thirtyone.bots.standing import penny_worth, winning_chances
from thirtyone.coach.counting import Count
from thirtyone.engine import TAKE, Event, Move, View
from thirtyone.engine.moves import DISCARD
from thirtyone.engine.scoring import TOP_SCORE, hand_score

LEVEL = 0.02
"""In pennies. Moves that are closer than this are within the estimate's error."""
_OFTEN_PLAYED = 0.05
"""A move that the expert plays this often is level too."""
_OVERRULING = 0.02
"""A lead in the chance to win that outweighs the expert's own choice."""


@dataclass(frozen=True)
class Option:
    move: Move
    win: float
    risk: float
    cost: float
    """The pennies that it gives up against the advised move: 0 if they are level."""
    share: float
    """How often the expert plays it."""
    is_counted: bool


class _Estimate(NamedTuple):
    win: float
    risk: float
    share: float
    counted: float
    sure_score: float
    """What it leaves, where nothing else can matter: a 31, or the round's last discard."""


def weigh(views: Sequence[View]) -> list[Option]:
    """The advised move first. Several views are ways that one position may have come about.

    The estimates can't settle a close call, so there the expert's likeliest move is the advised one.
    """
    view, each = views[0], [_estimates(view) for view in views]
    assert view.seat is not None
    found = {
        move: _Estimate(*map(fmean, zip(*(some[move] for some in each), strict=True)))
        for move in view.legal_moves
    }
    best = _advised(found)
    penny = penny_worth(view.pennies, view.rules, view.seat)

    def option(move: Move) -> Option:
        own, top = found[move], found[best]
        cost = (top.win - own.win) / penny
        if own.counted == top.counted == 1:
            cost *= cost > 1e-6
        elif own.sure_score < top.sure_score == TOP_SCORE:
            cost = max(cost, LEVEL)
        elif cost < LEVEL or (own.share >= _OFTEN_PLAYED and cost * penny < _OVERRULING):
            cost = 0.0
        return Option(move, own.win, own.risk, cost, own.share, own.counted == 1)

    return sorted(map(option, found), key=lambda o: (o.move != best, o.cost, -o.win))


def _advised(found: dict[Move, _Estimate]) -> Move:
    liked = max(found, key=lambda move: (found[move].sure_score, found[move].share))
    rivals = [
        move
        for move, own in found.items()
        if own.win - found[liked].win
        > (1e-6 if own.counted == found[liked].counted == 1 else _OVERRULING)
        and (own.counted == 1 or own.sure_score >= found[liked].sure_score)
    ]
    return max(rivals, key=lambda move: (found[move].win, found[move].sure_score), default=liked)


def _estimates(view: View) -> dict[Move, _Estimate]:
    assert view.seat is not None
    reading, count = read(view), Count(view)
    outputs, shares = network("coach")(reading.features), policy(reading)
    now = winning_chances(view.pennies, view.rules)[view.seat]
    penny = penny_worth(view.pennies, view.rules, view.seat)
    sure = {move: _sure_score(view, move, count) for move in view.legal_moves}
    estimates = {}
    for move in view.legal_moves:
        # Last discards that leave the same score are one and the same move.
        alike = [reading.choices[m] for m in sure if m is move or 0 < sure[m] == sure[move]]
        span = count.span_of(move)
        risk = _chance(fmean(outputs[OPTIONS + at] for at in alike))
        risk = _within(risk, span.least_risk, span.most_risk, 0.002)
        least, most = (
            (span.least_win, span.most_win) if span.is_point else count.wins_given(move, risk)
        )
        least, most = (min(max(end, span.least_win), span.most_win) for end in (least, most))
        win = _within(
            now + penny * fmean(outputs[at] for at in alike), least, most, penny * LEVEL / 4
        )
        estimates[move] = _Estimate(win, risk, shares[move], span.is_point, sure[move])
    return estimates


def _within(estimate: float, least: float, most: float, error: float) -> float:
    """An estimate, in the light of what is possible. Well inside that range, it stays as it is."""

    def past(edge: float) -> float:
        return (estimate - edge + math.hypot(estimate - edge, error)) / 2

    return least + past(least) - past(most) if least < most else (least + most) / 2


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


def _sure_score(view: View, move: Move, count: Count) -> float:
    if move.card and count.ends_round(move):
        return hand_score(without(view.hand, move.card), view.rules)
    return TOP_SCORE * makes_31(view, move)


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
