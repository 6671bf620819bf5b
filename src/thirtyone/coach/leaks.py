"""What decisions give away, by kind. Every decision counts, however small its cost."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from thirtyone.bots.knowledge import next_player
from thirtyone.coach.weighing import Option
from thirtyone.engine import DRAW, KNOCK, Card, Move, View
from thirtyone.words.wire import Part

Kind = Literal["early-knock", "late-knock", "needless-take", "missed-take", "wrong-keep", "gift"]
KINDS = get_args(Kind)


class Leak(Part):
    """The decisions of one kind. Browsers store these."""

    times: int = 0
    cost: float = 0.0

    def __add__(self, other: "Leak") -> "Leak":
        return Leak(self.times + other.times, self.cost + other.cost)


def kind_of(view: View, played: Move, other: Move) -> Kind:
    """What to call it, if the other move was the better."""
    if played.card and other.card:
        return "gift" if _help(view, played.card) > _help(view, other.card) else "wrong-keep"
    if KNOCK in (played, other):
        return "early-knock" if played is KNOCK else "late-knock"
    return "missed-take" if played is DRAW else "needless-take"


def _help(view: View, card: Card) -> int:
    """Its points, if the next player is known to collect its suit."""
    _, theirs = next_player(view)
    return card.points * any(held.suit == card.suit for held in theirs)


def leaks_in(view: View, options: Sequence[Option], played: Option) -> dict[Kind, Leak]:
    """The chance that the expert's mix of moves would have had, less this one's. It may be negative."""
    costs: defaultdict[Kind, float] = defaultdict(float)
    for other in options:
        if other is not played:
            costs[kind_of(view, played.move, other.move)] += other.share * (other.win - played.win)
    missed = kind_of(view, played.move, options[0].move) if played.win < options[0].win else None
    return {kind: Leak(int(kind == missed), cost) for kind, cost in costs.items()}


def total(many: Iterable[dict[Kind, Leak]]) -> dict[Kind, Leak]:
    summed: defaultdict[Kind, Leak] = defaultdict(Leak)
    for leaks in many:
        for kind, leak in leaks.items():
            summed[kind] += leak
    return dict(summed)
