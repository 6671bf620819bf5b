"""Says why a move is best, in words that a ten-year-old can follow."""

from collections.abc import Sequence

from thirtyone.bots.habit import best_swap, plain_worth
from thirtyone.bots.knowledge import known_cards, lap, players_in, unseen_cards, without
from thirtyone.coach.weighing import Option
from thirtyone.engine import DRAW, KNOCK, TAKE, Card, Move, View
from thirtyone.engine.scoring import TOP_SCORE, appraise, hand_score
from thirtyone.engine.settlement import seats_after
from thirtyone.words.phrases import SUIT_NAMES, card_name, number, score_words

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_ROUND_NUMBERS = (*range(2, 11), 15, 20, 30, 50, 100)
_TEMPTING_KNOCK = 22
_SAFE_KNOCK = 0.2


def move_name(move: Move, view: View) -> str:
    if move.card:
        return f"Discard {card_name(move.card)}"
    return f"Take {card_name(view.upcard)}" if move is TAKE and view.upcard else move.capitalize()


def reason(view: View, options: Sequence[Option], names: Sequence[str]) -> str:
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
        why = "A knock is safer, but it ends your chance of a 31, which makes everyone else pay."
    elif knock and move is DRAW and score >= _TEMPTING_KNOCK:
        why = f"A knock with {score} would be lowest {how_often(knock.lowest)}, so keep building."
    return f"{move_name(move, view)}. {why}"


def how_often(chance: float) -> str:
    if chance < 0.007:
        return "less than 1 time in 100"
    if chance > 0.95:
        return "nearly every time"
    if chance > 0.55:
        return f"about {round(10 * chance)} times in 10"
    return f"about 1 time in {min(_ROUND_NUMBERS, key=lambda times: abs(1 / times - chance))}"


def _why_knock(view: View, knock: Option) -> str:
    laps = lap(view)
    when = f"on the {_ORDINALS[laps - 1]} lap" if laps <= len(_ORDINALS) else f"on lap {laps}"
    hand = f"With {number(players_in(view))} players, {hand_score(view.hand, view.rules)} {when}"
    often = how_often(knock.lowest)
    if knock.lowest <= _SAFE_KNOCK:
        rest = " You would also pay if someone made 31." * (knock.risk - knock.lowest > 0.02)
        return f"{hand} is lowest {often.replace('about', 'only')}.{rest}"
    return f"{hand} is lowest {often}, but waiting would help the others more than you."


def _why_take(view: View) -> str:
    assert view.upcard
    now, then = hand_score(view.hand, view.rules), best_swap(view, plain_worth, view.upcard) / 10
    if DRAW not in view.legal_moves:
        return "At this table, a round opens that way."
    if then == TOP_SCORE:
        return "It makes 31!"
    if then > now:
        return f"It lifts your score from {now:g} to {then:g}."
    return "It adds no points now, but it is safer than a card that you can't see."


def _why_draw(view: View) -> str:
    assert view.upcard
    now = plain_worth(view.hand, view.rules)
    taking = max(now, best_swap(view, plain_worth, view.upcard))
    unseen = unseen_cards(view)
    better = sum(best_swap(view, plain_worth, card) > taking for card in unseen)
    upcard = card_name(view.upcard).capitalize()
    gain = f"adds only {(taking - now) / 10:g}" if taking > now else "doesn't raise your score"
    if not better:
        return f"{upcard} {gain}, and a card that you draw can go straight back out."
    return (
        f"{upcard} {gain}, and {better} of the {len(unseen)} cards you haven't seen would do more."
    )


def _why_discard(view: View, card: Card, names: Sequence[str]) -> str:
    assert view.seat is not None
    kept = appraise(without(view.hand, card), view.rules)
    if kept.score == TOP_SCORE:
        return "That leaves you 31!"
    left = {
        m.card: hand_score(without(view.hand, m.card), view.rules)
        for m in view.legal_moves
        if m.card
    }
    following = seats_after(view.seat, view.pennies)[0]
    for spare in left if following != view.knocker else ():
        taken = sum(other.suit == spare.suit for other in known_cards(view)[following])
        if taken and spare.suit != card.suit and left[spare] >= kept.score:
            suit = SUIT_NAMES[spare.suit]
            wanted = f"{number(taken)} {suit}" if taken > 1 else f"a {suit[:-1]}"
            return f"Keep {card_name(spare)}: {names[following]} has taken {wanted}."
    if kept.score < max(left.values()):
        return f"That leaves only {score_words(kept)}, but it gives you a better chance later."
    return f"That keeps your {score_words(kept)}."
