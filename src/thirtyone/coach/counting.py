"""What can be counted out: the range in which a move's two chances must lie.

Where a move ends the round, and it is known how, the range is a single point.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product
from math import prod
from statistics import fmean
from typing import NamedTuple

from thirtyone.bots.knowledge import known_cards, players_in, turns_played, unseen_cards, without
from thirtyone.bots.standing import winning_chances
from thirtyone.engine import DRAW, KNOCK, Card, Move, Outcome, View, settle
from thirtyone.engine.rules import LAP_LIMIT
from thirtyone.engine.scoring import TOP_SCORE, hand_score
from thirtyone.engine.settlement import seats_after

_MOST_SHOWDOWNS = 30
"""Past so many ways for the other hands to lie, nothing would be learned from going through them."""
_MOST_TIES = 0.1
"""A hand of which little is known is taken to tie with ours no more often than this."""
_MOST_TIES_AT_30 = 0.5
"""Good hands gather at 30, and at three of a kind, since the only step up from there is 31."""
_LITTLE_KNOWN = 8
"""Possible scores."""


class Span(NamedTuple):
    least_win: float
    most_win: float
    least_risk: float
    most_risk: float

    @property
    def is_point(self) -> bool:
        return self.most_win - self.least_win + self.most_risk - self.least_risk < 1e-9


OPEN = Span(0, 1, 0, 1)


class Count:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._spans: dict[float, Span] = {}

    def ends_round(self, move: Move) -> bool:
        """Whatever is drawn and discarded."""
        view = self._view
        if view.knocker is not None and seats_after(self._seat, view.pennies)[0] == view.knocker:
            return True
        is_out = view.rules.empty_stock == "showdown" and view.stock_size == (move is DRAW)
        is_last = view.knocker is None and turns_played(view) + 1 == LAP_LIMIT * players_in(view)
        return move is not KNOCK and (is_out or is_last)

    def span_of(self, move: Move) -> Span:
        view, ends = self._view, self.ends_round(move)
        if move is KNOCK or (move is DRAW and not ends):
            return OPEN
        if move is DRAW:
            spans = (self._best([*view.hand, card], [*view.hand, card]) for card in self._unseen)
            return Span(*map(fmean, zip(*spans, strict=True)))
        four = view.hand if move.card else [*view.hand, *filter(None, [view.upcard])]
        return self._best(four, [move.card] if move.card else view.hand, ends)

    def wins_given(self, move: Move, risk: float) -> tuple[float, float]:
        """The least and the most chance to win that can go with this chance to pay."""
        view, rules = self._view, self._view.rules
        knocker = self._seat if move is KNOCK else view.knocker
        heaviest = max(rules.knocker_pays, rules.knocker_pays_on_31)
        most = [heaviest if knocker in (None, seat) else 1 for seat in range(len(view.pennies))]

        def win(own: int, others: Sequence[int]) -> float:
            losses = [own if seat == self._seat else loss for seat, loss in enumerate(others)]
            after = [
                None if held is None or rules.lives(held) <= loss else held - loss
                for held, loss in zip(view.pennies, losses, strict=True)
            ]
            return (
                0.0
                if after[self._seat] is None
                else winning_chances(tuple(after), rules)[self._seat]
            )

        nothing, others = [0] * len(most), seats_after(self._seat, view.pennies)[:-1]
        # Those who hold alike are alike to us, so one of each will do.
        payers = {view.pennies[seat]: seat for seat in others}.values()
        spared = min(win(0, [int(seat == payer) for seat in range(len(most))]) for payer in payers)
        spared += _MOST_TIES * min(win(0, nothing) - spared, 0)
        least = risk * win(most[self._seat], nothing) + (1 - risk) * spared
        return least, max(least, risk * win(1, most) + (1 - risk) * win(0, most))

    def _best(self, four: Sequence[Card], discards: Iterable[Card], ends: bool = True) -> Span:
        scores = {hand_score(without(four, card), self._view.rules) for card in discards}
        if not ends:
            return self._showing(TOP_SCORE) if TOP_SCORE in scores else OPEN
        # The highest is not always the best: a 31 lets a beaten knocker off with one penny.
        spans = map(self._showing, sorted(scores, reverse=True))
        return max(spans, key=lambda span: (span.least_win, span.most_win))

    def _showing(self, score: float) -> Span:
        if score not in self._spans:
            self._spans[score] = OPEN
            if prod(map(len, ways := self._ways_around(score))) <= _MOST_SHOWDOWNS:
                untied = [
                    {*way} - {score} if len(self._possible.get(seat, ())) >= _LITTLE_KNOWN else way
                    for seat, way in enumerate(ways)
                ]
                ends = zip(self._over(product(*untied)), self._over(product(*ways)), strict=True)
                ties = _MOST_TIES_AT_30 if score >= 30 else _MOST_TIES
                self._spans[score] = Span(*(a + ties * (b - a) for a, b in ends))
        return self._spans[score]

    def _ways_around(self, score: float) -> list[Sequence[float | None]]:
        """For each seat, the scores that would make a difference."""
        if score == TOP_SCORE:
            held = enumerate(self._view.pennies)
            return [[None if left is None else score * (seat == self._seat)] for seat, left in held]
        ends = {end(scores) for scores in self._possible.values() for end in (min, max)}
        ways: list[Sequence[float | None]] = [[None]] * len(self._view.pennies)
        ways[self._seat] = [score]
        for seat, scores in self._possible.items():
            ways[seat] = [*scores & {score, *ends}]
        return ways

    def _over(self, showdowns: Iterable[Sequence[float | None]]) -> Span:
        view, wins, risks = self._view, [], []
        for outcome in {Outcome.from_scores(each, view.knocker, view.rules) for each in showdowns}:
            after = settle(view.pennies, view.dealer, outcome, view.rules)
            wins.append(winning_chances(after.pennies, view.rules)[self._seat])
            risks.append(float(after.losses[self._seat] > 0))
        return Span(min(wins), max(wins), min(risks), max(risks))

    @cached_property
    def _unseen(self) -> tuple[Card, ...]:
        return unseen_cards(self._view)

    @cached_property
    def _possible(self) -> dict[int, set[float]]:
        """Every score that each of the others could hold."""
        view, rules, possible = self._view, self._view.rules, {}
        for seat in seats_after(self._seat, view.pennies)[:-1]:
            known = known_cards(view)[seat]
            if len(known) < 2:
                scores: set[float] = {*range(max([2, *(card.points for card in known)]), TOP_SCORE)}
                scores |= {rules.three_of_a_kind or 30}
            else:
                hands = [known] if known[2:] else ([*known, card] for card in set(self._unseen))
                scores = {hand_score(hand, rules) for hand in hands}
            least = rules.min_knock if seat == view.knocker else 0
            possible[seat] = {score for score in scores if least <= score < TOP_SCORE} or scores
        return possible
