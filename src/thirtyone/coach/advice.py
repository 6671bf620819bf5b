"""A hint: the best move, why, and each move's risk. It is made from a view alone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from thirtyone.bots.knowledge import without
from thirtyone.coach.reasons import move_name, reason
from thirtyone.coach.risk import corrected
from thirtyone.coach.standing import penny_worth
from thirtyone.coach.weighing import Option, weigh
from thirtyone.engine import Move, View
from thirtyone.engine.scoring import hand_score
from thirtyone.words.catalogue import phrase

SAMPLES = 6000
_SURE = 3
"""Standard errors by which a move must trail before it is called worse."""
_TRIFLE = 0.015
"""A difference of less than this share of a penny is not worth a word."""


def advise(
    views: Sequence[View], names: Sequence[str], levels: Sequence[str | None] = ()
) -> dict[str, Any]:
    """`levels` names the bot at each seat, where that is known."""
    advice = describe(views[0], weigh(views, SAMPLES), names, levels)
    if close := [Move(move["move"]) for move in advice["moves"][1:] if move["as_good"]]:
        action, card = close[0].action, close[0].card or views[0].upcard
        advice["reason"] = phrase("hint.close", reason=advice["reason"], action=action, card=card)
    return advice


def describe(
    view: View, options: Sequence[Option], names: Sequence[str], levels: Sequence[str | None] = ()
) -> dict[str, Any]:
    assert view.seat is not None
    levels = levels or [None] * len(names)
    options = [
        replace(
            option,
            risk=corrected(option.risk, view, option.move, levels),
            lowest=corrected(option.lowest, view, option.move, levels),
        )
        for option in options
    ]
    penny = penny_worth(view.pennies, view.rules, view.seat)
    good = [option for option in options if not is_worse(option, _TRIFLE * penny)]
    if len(view.hand) == 4:
        # Between discards that are as good, the one that keeps the most needs no explaining.
        good.sort(key=lambda option: -_score_left(view, option))
    options = good + [option for option in options if option not in good]
    moves = [
        {
            "move": str(option.move),
            "name": move_name(option.move, view),
            "risk": round(option.risk, 4),
            "win": round(option.win, 4),
            "as_good": option in good,
        }
        for option in options
    ]
    return {"reason": reason(view, options, names), "moves": moves}


def is_worse(option: Option, by_at_least: float) -> bool:
    return option.cost > max(_SURE * option.noise, by_at_least)


def _score_left(view: View, option: Option) -> float:
    assert option.move.card
    return hand_score(without(view.hand, option.move.card), view.rules)
