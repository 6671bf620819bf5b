"""A hint: the best move, why, and each move's chances. It is made from a view alone."""

from collections.abc import Sequence

from thirtyone.coach.reasons import move_name, reason
from thirtyone.coach.weighing import Option, weigh
from thirtyone.engine import View
from thirtyone.words.catalogue import Phrase
from thirtyone.words.wire import Part


class RatedMove(Part):
    move: str
    name: Phrase
    risk: float
    win: float
    as_good: bool


class Hint(Part):
    reason: Phrase
    moves: list[RatedMove]


def advise(views: Sequence[View], names: Sequence[str]) -> Hint:
    options = weigh(views)
    return Hint(reason(views[0], options, names), [rate(option, views[0]) for option in options])


def rate(option: Option, view: View) -> RatedMove:
    risk, win = round(option.risk, 2), round(option.win, 3)
    return RatedMove(str(option.move), move_name(option.move, view), risk, win, not option.cost)
