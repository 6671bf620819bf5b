"""The answer about a described position, however little of it is given."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from thirtyone.coach.advice import Hint, advise, rate
from thirtyone.coach.position import Position, views_of
from thirtyone.coach.reasons import best_with, reason_by_numbers
from thirtyone.coach.weighing import weigh
from thirtyone.engine import DECK, KNOCK, TAKE, Card, View
from thirtyone.engine.scoring import hand_score
from thirtyone.words.catalogue import phrase
from thirtyone.words.refusal import Refusal

HANDS = 20
_DEALS_TRIED = 20_000


def consult(position: Position, names: Sequence[str]) -> Hint:
    """With no upcard, one is made up that is of no use, and that can't be taken."""
    dice = Random(0)
    if position.hand and position.upcard:
        return advise(views_of(position), names)
    if position.hand:
        return advise(_views([position] * 4, dice), names)
    hands = _hands_of(position, dice)
    views = _views([replace(position, hand=hand) for hand in hands], dice)
    # The expert's choice differs from hand to hand, so here the numbers alone decide.
    options = weigh(views, by_numbers=True)
    why = reason_by_numbers(views[0], options)
    knocks = sum(weigh([view])[0].move is KNOCK for view in views)
    if 0 < knocks < len(views):
        aside = phrase("hint.dependsOnCards", count=knocks, hands=len(views), score=position.score)
        why = phrase("hint.withAside", reason=why, aside=aside)
    return Hint(why, [rate(option, views[0]) for option in options])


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
