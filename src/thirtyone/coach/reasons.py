"""Says why a move is best, in words that a ten-year-old can follow."""

from collections.abc import Sequence

from thirtyone.bots.habit import best_swap, plain_worth
from thirtyone.bots.knowledge import known_cards, lap, players_in, unseen_cards, without
from thirtyone.coach.weighing import Option
from thirtyone.engine import DRAW, KNOCK, TAKE, Card, Move, View
from thirtyone.engine.scoring import TOP_SCORE, appraise, hand_score
from thirtyone.engine.settlement import seats_after
from thirtyone.words.catalogue import Phrase, phrase

_ROUND_NUMBERS = (*range(2, 11), 15, 20, 30, 50, 100)
_TEMPTING_KNOCK = 22
_SAFE_KNOCK = 0.2


def move_name(move: Move, view: View) -> Phrase:
    return phrase("hint.move", action=move.action, card=move.card or view.upcard)


def reason(view: View, options: Sequence[Option], names: Sequence[str]) -> Phrase:
    move = options[0].move
    knock = next((option for option in options if option.move is KNOCK), None)
    if move.card:
        why = _why_discard(view, move.card, names)
    elif move is KNOCK:
        why = _why_knock(view, options[0])
    elif move is TAKE:
        why = _why_take(view)
    else:
        why = _why_draw(view)
    score = hand_score(view.hand[:3], view.rules)
    if knock and move is DRAW and knock.risk < options[0].risk:
        why = phrase("hint.knockIsSafer")
    elif knock and move is DRAW and score >= _TEMPTING_KNOCK:
        why = phrase("hint.keepBuilding", score=score, often=how_often(knock.lowest))
    return phrase("hint.reason", move=move_name(move, view), why=why)


def how_often(chance: float) -> Phrase:
    if chance < 0.007 or chance > 0.55:
        return phrase("hint.often", times=round(10 * chance), outOf=10)
    nearest = min(_ROUND_NUMBERS, key=lambda times: abs(1 / times - chance))
    return phrase("hint.often", times=1, outOf=nearest)


def _why_knock(view: View, knock: Option) -> Phrase:
    code = "hint.safeKnock" if knock.lowest <= _SAFE_KNOCK else "hint.riskyKnock"
    score, often = hand_score(view.hand, view.rules), how_often(knock.lowest)
    return phrase(code, count=players_in(view), score=score, lap=lap(view), often=often)


def _why_take(view: View) -> Phrase:
    assert view.upcard
    now, then = hand_score(view.hand, view.rules), best_swap(view, plain_worth, view.upcard) / 10
    if DRAW not in view.legal_moves:
        return phrase("hint.forcedTake")
    if then == TOP_SCORE:
        return phrase("hint.makes31")
    return phrase("hint.lifts", now=now, then=then) if then > now else phrase("hint.safeTake")


def _why_draw(view: View) -> Phrase:
    assert view.upcard
    now = plain_worth(view.hand, view.rules)
    taking = max(now, best_swap(view, plain_worth, view.upcard))
    unseen = unseen_cards(view)
    better = sum(best_swap(view, plain_worth, card) > taking for card in unseen)
    gain = (taking - now) / 10
    return phrase("hint.poorUpcard", card=view.upcard, gain=gain, better=better, unseen=len(unseen))


def _why_discard(view: View, card: Card, names: Sequence[str]) -> Phrase:
    assert view.seat is not None
    kept = appraise(without(view.hand, card), view.rules)
    if kept.score == TOP_SCORE:
        return phrase("hint.leaves31")
    left = {
        m.card: hand_score(without(view.hand, m.card), view.rules)
        for m in view.legal_moves
        if m.card
    }
    following = seats_after(view.seat, view.pennies)[0]
    for spare in left if following != view.knocker else ():
        taken = sum(other.suit == spare.suit for other in known_cards(view)[following])
        if taken and spare.suit != card.suit and left[spare] >= kept.score:
            name = names[following]
            return phrase("hint.keepBack", card=spare, name=name, count=taken, suit=spare.suit)
    if kept.score < max(left.values()):
        return phrase("hint.leavesLess", score=kept.score)
    suits = {card.suit for card in kept.counting}
    return phrase("hint.keeps", score=kept.score, suit=suits.pop() if len(suits) == 1 else None)
