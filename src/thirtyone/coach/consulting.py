"""The answer about a described position, however little of it is given."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from thirtyone.bots.knowledge import lap
from thirtyone.bots.standing import penny_worth
from thirtyone.coach.advice import Hint, advise, rate
from thirtyone.coach.position import Position, views_of
from thirtyone.coach.reasons import best_with, reason_by_numbers
from thirtyone.coach.weighing import LEVEL, Option, weigh
from thirtyone.engine import DECK, KNOCK, TAKE, Card, View
from thirtyone.engine.scoring import hand_score
from thirtyone.words.catalogue import Phrase, phrase
from thirtyone.words.refusal import Refusal

HANDS = 20
_DEALS_TRIED = 20_000
_CLEAR_MAJORITY = 2 / 3
"""If fewer of the hands agree on a move, it is a close call."""


def consult(position: Position, names: Sequence[str]) -> Hint:
    """With no upcard, one is made up that is of no use, and that can't be taken."""
    dice = Random(0)
    if position.hand:
        views = views_of(position) if position.upcard else _views([position] * 4, dice)
        hint = advise(views, names)
    else:
        views = _views([replace(position, hand=hand) for hand in _hands_of(position, dice)], dice)
        hint = _for_a_score(views, position.score)
    if len(views[0].hand) == 3 and KNOCK not in views[0].legal_moves:
        hint.reason = phrase("hint.withAside", reason=hint.reason, aside=_why_no_knock(views[0]))
    return hint


def _for_a_score(views: Sequence[View], score: float | None) -> Hint:
    """The advice is what the coach would do with most of these hands."""
    choices = Counter(weigh([view])[0].move for view in views)
    [(advised, agreeing)] = choices.most_common(1)
    averaged = {option.move: option for option in weigh(views)}
    penny = penny_worth(views[0].pennies, views[0].rules, 0)

    def beside_advised(option: Option) -> Option:
        cost = (averaged[advised].win - option.win) / penny
        is_rival = choices[option.move] and agreeing < _CLEAR_MAJORITY * len(views)
        return replace(option, cost=0.0 if cost < LEVEL or is_rival else cost)

    options = sorted(
        map(beside_advised, averaged.values()), key=lambda o: (o.move != advised, o.cost)
    )
    why = reason_by_numbers(views[0], options)
    if 0 < choices[KNOCK] < len(views):
        aside = phrase("hint.dependsOnCards", count=choices[KNOCK], hands=len(views), score=score)
        why = phrase("hint.withAside", reason=why, aside=aside)
    return Hint(why, [rate(option, views[0]) for option in options])


def _why_no_knock(view: View) -> Phrase:
    rules = view.rules
    if view.knocker is not None:
        cause = "knocked"
    elif lap(view) == 1 and not rules.first_lap_knock:
        cause = "firstLap"
    elif hand_score(view.hand, rules) < rules.min_knock:
        cause = "least"
    else:
        cause = "opening"
    return phrase("hint.cannotKnock", cause=cause, least=rules.min_knock)


def _hands_of(position: Position, dice: Random) -> list[tuple[Card, ...]]:
    free, hands = _free_cards(position), []
    for _ in range(_DEALS_TRIED):
        if hand_score(hand := dice.sample(free, 3), position.rules) == position.score:
            hands.append(tuple(hand))
            if len(hands) == HANDS:
                break
    if not hands:
        raise Refusal("position.noSuchScore", score=position.score)
    return hands


def _views(positions: Sequence[Position], dice: Random) -> list[View]:
    views: list[View] = []
    for position in positions:
        free = dice.sample(_free_cards(position), 8)
        upcard = position.upcard or min(
            free, key=lambda card: best_with(position.rules, position.hand[:3], card) + card.points
        )
        # Nobody asks about a take that is forced, so with no upcard it is a turn with a choice.
        rules = position.rules if position.upcard else replace(position.rules, opening_take=False)
        [view] = views_of(replace(position, upcard=upcard, rules=rules), ways=1, seed=len(views))
        if not position.upcard:
            view = replace(view, legal_moves=tuple(m for m in view.legal_moves if m is not TAKE))
        views.append(view)
    return views


def _free_cards(position: Position) -> list[Card]:
    return [card for card in DECK if card not in position.named_cards]
