"""How much winning chance the cards gave each player, apart from anything that they chose.

Each deal and each draw is set against the average of all that could have come instead. So
luck averages to zero, however rough the way that hands are valued here.
"""

import math
from collections import Counter
from collections.abc import Sequence

from thirtyone.bots.habit import TOP_WORTH, Worth, plain_worth
from thirtyone.bots.knowledge import without
from thirtyone.bots.standing import winning_chances
from thirtyone.bots.styles import promise
from thirtyone.coach.retelling import moments, standings
from thirtyone.coach.steps import Steps
from thirtyone.engine import DRAW, Card, Game, Pennies, Rules
from thirtyone.engine.round import Round

# A hand this much worse than another is e times as likely to pay: early on, and on a last turn.
_EARLY_SPREAD, _LATE_SPREAD = 90, 12


def luck_in(game: Game) -> Steps[list[float]]:
    """By seat, over the finished rounds."""
    rounds = [_RoundLuck(played.dealt, game.rules) for played in game.rounds[: len(game.results)]]
    for then, move in moments(game):
        if move is DRAW:
            number, before = len(then.rounds) - 1, then.rounds[-1]
            rounds[number].note_draw(before, game.rounds[number].drawn[len(before.drawn)])
            yield
    chances = map(_RoundLuck.in_winning_chances, rounds, standings(game))
    return [sum(seat) for seat in zip(*chances, strict=True)]


class _RoundLuck:
    def __init__(self, dealt: dict[int, tuple[Card, ...]], rules: Rules) -> None:
        self._rules = rules
        risks = _risks({seat: promise(hand, rules) for seat, hand in dealt.items()}, _EARLY_SPREAD)
        self._extra_risk = {seat: risk - 1 / len(dealt) for seat, risk in risks.items()}

    def note_draw(self, before: Round, drawn: Card) -> None:
        is_last = before.knocker is not None
        worth: Worth = plain_worth if is_last else promise
        worths = {seat: worth(hand, self._rules) for seat, hand in before.hands.items()}

        def worth_with(card: Card) -> int:
            four = [*before.hands[before.turn], card]
            return max(worth(without(four, spare), self._rules) for spare in four)

        shares: Counter[int] = Counter()
        for card, copies in Counter(before.stock).items():
            shares[worth_with(card)] -= copies
        shares[worth_with(drawn)] += len(before.stock)
        for new_worth, share in shares.items():
            if new_worth == TOP_WORTH:
                risks = {seat: float(seat != before.turn) for seat in worths}
            else:
                risks = _risks(
                    worths | {before.turn: new_worth}, _LATE_SPREAD if is_last else _EARLY_SPREAD
                )
            for seat, risk in risks.items():
                self._extra_risk[seat] += risk * share / len(before.stock)

    def in_winning_chances(self, pennies: Pennies) -> Sequence[float]:
        now = winning_chances(pennies, self._rules)
        luck = [0.0] * len(pennies)
        for payer, extra in self._extra_risk.items():
            for seat, chance in enumerate(winning_chances(pennies, self._rules, payer)):
                luck[seat] += extra * (chance - now[seat])
        return luck


def _risks(worths: dict[int, int], spread: int) -> dict[int, float]:
    weights = {seat: math.exp(-worth / spread) for seat, worth in worths.items()}
    total = sum(weights.values())
    return {seat: weight / total for seat, weight in weights.items()}
