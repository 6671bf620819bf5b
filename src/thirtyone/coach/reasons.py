"""Says why a move is advised. A reason is a fact about the position, or about the numbers shown."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from thirtyone.bots.habit import best_discard
from thirtyone.bots.knowledge import next_player, unseen_cards, without
from thirtyone.coach.weighing import Option, after_taking, makes_31, weigh
from thirtyone.engine import DRAW, KNOCK, TAKE, Card, Move, Rules, View
from thirtyone.engine.scoring import TOP_SCORE, appraise, hand_score
from thirtyone.words.catalogue import Phrase, phrase

_TEMPTING_KNOCK = 21
_SAID_OF_POINTS = ("hint.playsFor31", "hint.wouldGive31", "hint.keepBack")
_NOTABLE_RISK = 3
"""Points by which two risks must differ before one is called safer."""


def move_name(move: Move, view: View) -> Phrase:
    return phrase("hint.move", action=move.action, card=move.card or view.upcard)


def reason(view: View, options: Sequence[Option], names: Sequence[str]) -> Phrase:
    """The move, the first fact that speaks for it, and an answer to what a player would wonder at."""
    best, *others = options
    held = after_taking(view) if best.move is TAKE else view
    follow_up = weigh([held])[0].move if best.move is TAKE else best.move
    why = next(_facts(view, best, others, names, follow_up), None)
    aside = _on_points(held, follow_up.card, names, why) or _on_safety(view, best, others)
    return _sentence(view, options, why, aside)


def reason_by_numbers(view: View, options: Sequence[Option]) -> Phrase:
    """For a hand of which only the score is known."""
    best, *others = options
    if any(not other.cost for other in others):
        return _sentence(view, options, None, None)
    why = next(_about_knocking(view, best, others), None)
    return _sentence(view, options, why, _on_safety(view, best, others))


def _sentence(
    view: View, options: Sequence[Option], why: Phrase | None, aside: Phrase | None
) -> Phrase:
    best, *others = options
    level = next((move_name(other.move, view) for other in others if not other.cost), None)
    if not why and not others:
        why = phrase("hint.noChoice")
    elif not why and not level:
        why = phrase("hint.counted" if best.is_counted else "hint.numbers")
    said = phrase("hint.reason", move=move_name(best.move, view), why=why, level=level)
    return phrase("hint.withAside", reason=said, aside=aside) if aside else said


def _on_points(
    view: View, card: Card | None, names: Sequence[str], why: Phrase | None
) -> Phrase | None:
    """Why the advice leaves fewer points than it might."""
    if not card or (why and why.code in _SAID_OF_POINTS):
        return None
    richest = best_discard(view).card
    assert richest
    kept, most = (without(view.hand, spare) for spare in (card, richest))
    score = hand_score(most, view.rules)
    if hand_score(kept, view.rules) == score:
        return None
    following, _ = next_player(view)
    if following == view.knocker:
        cause = "knocker" if score == TOP_SCORE else "numbers"
    elif view.knocker is None and outs_of(view, kept) > outs_of(view, most):
        cause = "outs"
    else:
        cause = "gift" if richest.points > card.points else "numbers"
    return phrase("hint.givesUp", card=richest, score=score, cause=cause, name=names[following])


def _on_safety(view: View, best: Option, others: Sequence[Option]) -> Phrase | None:
    """Why the move that pays least often is not the advised one."""
    assert view.seat is not None
    safest = min(others, key=lambda other: other.risk, default=best)
    if _shown(safest.risk) + _NOTABLE_RISK > _shown(best.risk) or safest.win >= best.win:
        return None
    pays_double = view.rules.knocker_pays == 2 and view.rules.lives(view.pennies[view.seat]) > 1
    cause = "double" if safest.move is KNOCK and pays_double else "others"
    return phrase("hint.notSafest", move=move_name(safest.move, view), cause=cause)


def _about_knocking(view: View, best: Option, others: Sequence[Option]) -> Iterator[Phrase]:
    risk, score = _shown(best.risk), hand_score(view.hand, view.rules)
    if best.move is KNOCK:
        playing_on = min(_shown(other.risk) for other in others)
        if risk + _NOTABLE_RISK <= playing_on:
            yield phrase("hint.knockIsSafer", risk=risk, other=playing_on)
    knock = next((other for other in others if other.move is KNOCK and other.cost), None)
    is_tempting = best.move is DRAW and score >= _TEMPTING_KNOCK
    if knock and is_tempting and _shown(knock.risk) >= risk + _NOTABLE_RISK:
        yield phrase("hint.knockIsRiskier", score=score, risk=_shown(knock.risk), other=risk)


def _facts(
    view: View, best: Option, others: Sequence[Option], names: Sequence[str], follow_up: Move
) -> Iterator[Phrase]:
    """`follow_up` is the discard after a take, and else the move itself."""
    if makes_31(after_taking(view) if best.move is TAKE else view, follow_up):
        yield phrase("hint.makes31")
    if best.move.card:
        yield from _for_discarding(view, best.move.card, others, names)
    elif best.move is TAKE and not others:
        yield phrase("hint.forcedTake")
    elif best.move is KNOCK:
        yield from _about_knocking(view, best, others)
    elif best.move is TAKE:
        yield from _for_taking(view, follow_up.card)
    else:
        yield from _for_drawing(view, best, others)


def _for_taking(view: View, spare: Card | None) -> Iterator[Phrase]:
    assert spare
    kept = without(after_taking(view).hand, spare)
    now, then = hand_score(view.hand, view.rules), hand_score(kept, view.rules)
    if then > now:
        yield phrase("hint.lifts", now=now, then=then, card=spare)


def _for_drawing(view: View, draw: Option, others: Sequence[Option]) -> Iterator[Phrase]:
    assert view.upcard
    now, unseen = hand_score(view.hand, view.rules), unseen_cards(view)
    if outs := outs_of(view, view.hand):
        yield phrase("hint.hope", outs=outs, unseen=len(unseen))
    yield from _about_knocking(view, draw, others)
    taking = max(now, best_with(view.rules, view.hand, view.upcard))
    better = sum(best_with(view.rules, view.hand, card) > taking for card in unseen)
    if better and any(other.move is TAKE and other.cost for other in others):
        gain = taking - now
        yield phrase(
            "hint.poorUpcard", card=view.upcard, gain=gain, better=better, unseen=len(unseen)
        )


def _for_discarding(
    view: View, card: Card, others: Sequence[Option], names: Sequence[str]
) -> Iterator[Phrase]:
    kept = appraise(without(view.hand, card), view.rules)
    left = {
        o.move.card: hand_score(without(view.hand, o.move.card), view.rules)
        for o in others
        if o.move.card
    }
    # What a player who looked only at their own score might discard instead, and be wrong to.
    tempting = [
        o.move.card for o in others if o.move.card and o.cost and left[o.move.card] >= kept.score
    ]
    following, theirs = next_player(view)
    name = names[following]
    for spare in tempting if best_with(view.rules, theirs, card) < TOP_SCORE else ():
        for pair in combinations(theirs, 2):
            if hand_score([*pair, spare], view.rules) == TOP_SCORE:
                yield phrase("hint.wouldGive31", card=spare, name=name, one=pair[0], other=pair[1])
    for spare in tempting if all(held.suit != card.suit for held in theirs) else ():
        if count := sum(held.suit == spare.suit for held in theirs):
            yield phrase("hint.keepBack", card=spare, name=name, count=count, suit=spare.suit)
    higher = [spare for spare, score in left.items() if score > kept.score]
    if not higher:
        suits = {card.suit for card in kept.counting}
        yield phrase("hint.keeps", score=kept.score, suit=suits.pop() if len(suits) == 1 else None)
    outs = outs_of(view, kept.cards) if view.knocker is None else 0
    if all(outs > outs_of(view, without(view.hand, spare)) for spare in higher):
        yield phrase("hint.playsFor31", score=kept.score, outs=outs)


def best_with(rules: Rules, hand: Sequence[Card], card: Card) -> float:
    """The highest score of three cards that include this one."""
    return max((hand_score([*pair, card], rules) for pair in combinations(hand, 2)), default=0)


def outs_of(view: View, hand: Sequence[Card]) -> int:
    """How many unseen cards would make this hand 31."""
    return sum(best_with(view.rules, hand, card) == TOP_SCORE for card in unseen_cards(view))


def _shown(chance: float) -> int:
    return round(100 * round(chance, 2))
