"""A hint: the best move, why, and each move's chances. It is made from a view alone."""

from collections.abc import Sequence
from typing import Any

from thirtyone.coach.reasons import move_name, reason
from thirtyone.coach.weighing import Option, weigh
from thirtyone.engine import View


def advise(views: Sequence[View], names: Sequence[str]) -> dict[str, Any]:
    return describe(views[0], weigh(views), names)


def describe(view: View, options: Sequence[Option], names: Sequence[str]) -> dict[str, Any]:
    moves = [
        {
            "move": str(option.move),
            "name": move_name(option.move, view),
            "risk": round(option.risk, 2),
            "win": round(option.win, 3),
            "as_good": not option.cost,
        }
        for option in options
    ]
    return {"reason": reason(view, options, names), "moves": moves}
