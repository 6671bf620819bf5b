"""Goes through a player's decisions in a game, each on what they could know at the time."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from thirtyone.bots.knowledge import known_cards, lap, turns_played
from thirtyone.bots.standing import penny_worth
from thirtyone.coach.advice import Hint, rate
from thirtyone.coach.leaks import Kind, Leak, kind_of, leaks_in, total
from thirtyone.coach.reasons import move_name, reason
from thirtyone.coach.retelling import moments
from thirtyone.coach.steps import Steps
from thirtyone.coach.weighing import Option, weigh
from thirtyone.engine import Card, Game, Move, Pennies, View
from thirtyone.words.catalogue import Phrase
from thirtyone.words.wire import Part


class Mistake(Hint):
    """With the hint that would have been given, and all that the player could see."""

    round: int
    lap: int
    turn: int
    played: str
    played_name: Phrase
    cost: float
    pennies_lost: float
    hand: tuple[Card, ...]
    upcard: Card | None
    knocker: int | None
    pennies: Pennies
    known: tuple[tuple[Card, ...], ...]
    beyond_guide: Phrase | None = None
    """In a review, if the strategy guide has this very move: why it falls short here."""


class Judgement(Part):
    """Of one player's game. Browsers store these."""

    decisions: int
    cost: float
    """The chance to win that was given away, over all the decisions."""
    pennies: float
    """The same, in pennies."""
    mistakes: int
    leaks: dict[Kind, Leak]

    @property
    def error_rate(self) -> float:
        return max(100 * self.pennies / max(self.decisions, 1), 0.0)


class Decision(NamedTuple):
    view: View
    options: list[Option]
    played: Option

    @classmethod
    def of(cls, view: View, move: Move) -> "Decision":
        options = weigh([view])
        return cls(view, options, next(option for option in options if option.move is move))

    @property
    def kind(self) -> Kind:
        return kind_of(self.view, self.played.move, self.options[0].move)

    @property
    def is_mistake(self) -> bool:
        return self.played.cost >= smallest_mistake(self.view)

    @property
    def loss(self) -> float:
        """The chance to win that the advised move had over this one."""
        return self.options[0].win - self.played.win

    def shown(self, names: Sequence[str]) -> Mistake:
        view, options, played = self
        return Mistake(
            reason(view, options, names),
            [rate(option, view) for option in options],
            round=len(view.results) + 1,
            lap=lap(view),
            turn=turns_played(view),
            played=str(played.move),
            played_name=move_name(played.move, view),
            cost=round(self.loss, 4),
            pennies_lost=round(played.cost, 3),
            hand=view.hand,
            upcard=view.upcard,
            knocker=view.knocker,
            pennies=view.pennies,
            known=known_cards(view),
        )


def smallest_mistake(view: View) -> float:
    """In pennies. Below it, too many turn out to be none when they are played out.

    Late in a round more hangs on what the others hold, and the estimates are less sure.
    """
    return min(max(0.05 * lap(view), 0.1), 0.3)


def decisions_in(
    game: Game, seats: Collection[int], not_yours: Collection[int] = ()
) -> Steps[dict[int, list[Decision]]]:
    """`not_yours` numbers the moves that a bot made for a person, from 0 across all the rounds."""
    decisions: dict[int, list[Decision]] = {seat: [] for seat in seats}
    for number, (then, move) in enumerate(moments(game)):
        seat = then.turn
        if seat in decisions and number not in not_yours and len(then.legal_moves()) > 1:
            decisions[seat].append(Decision.of(then.view(seat), move))
            yield
    return decisions


def judgement_of(decisions: Sequence[Decision]) -> Judgement:
    leaks = [leaks_in(*decision) for decision in decisions]
    costs = [sum(leak.cost for leak in each.values()) for each in leaks]
    pennies = sum(
        cost / penny_worth(view.pennies, view.rules, view.seat or 0)
        for cost, (view, _, _) in zip(costs, decisions, strict=True)
    )
    return Judgement(
        len(decisions),
        round(sum(costs), 4),
        round(pennies, 3),
        sum(decision.is_mistake for decision in decisions),
        {kind: Leak(leak.times, round(leak.cost, 4)) for kind, leak in total(leaks).items()},
    )
