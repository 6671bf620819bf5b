"""Says what about a position beats the strategy guide, to a player who followed it and lost by that.

The guide knows only the score, the players and the lap. So each other thing is taken out of the
position in turn, and the one without which the move is no longer poor is the cause.
"""

from collections.abc import Sequence
from dataclasses import replace

from thirtyone.bots.knowledge import lap, players_in, unseen_cards
from thirtyone.coach.leaks import kind_of
from thirtyone.coach.position import Position, views_of
from thirtyone.coach.reasons import best_with, outs_of
from thirtyone.coach.strategy import FOLLOWER
from thirtyone.coach.weighing import Option, weigh
from thirtyone.engine import KNOCK, Move, View
from thirtyone.engine.rules import USUAL_RULES
from thirtyone.engine.scoring import hand_score
from thirtyone.words.catalogue import Phrase, phrase
from thirtyone.words.refusal import Refusal

_MADE_UP_ROUNDS = 4


def beyond_guide(view: View, played: Option, better: Move) -> Phrase | None:
    if FOLLOWER(view) != played.move:
        return None
    return phrase("beyondGuide.followed", why=_cause(view, played, better))


def _cause(view: View, played: Option, better: Move) -> Phrase:
    assert view.seat is not None
    kind = kind_of(view, played.move, better)
    if view.knocker is not None:
        return phrase("beyondGuide.lastTurn")
    if kind == "gift":
        return phrase("beyondGuide.others", kind=kind)

    def is_mended(views: Sequence[View]) -> bool:
        costs = {option.move: option.cost for option in weigh(views)} if views else {}
        return costs.get(played.move, played.cost) < played.cost / 2

    level = tuple(None if held is None else USUAL_RULES.pennies for held in view.pennies)
    if is_mended([replace(view, pennies=level)]):
        others = [held or 0 for seat, held in enumerate(view.pennies) if seat != view.seat]
        return phrase("beyondGuide.pennies", own=view.pennies[view.seat], most=max(others))
    if is_mended([replace(view, results=())]):
        return phrase("beyondGuide.earlierRounds")
    if is_mended(_made_up(view)):
        return phrase("beyondGuide.others", kind=kind)
    if replace(view.rules, pennies=USUAL_RULES.pennies) != USUAL_RULES:
        return phrase("beyondGuide.houseRules")
    return _about_the_hand(view, played.move, better)


def _made_up(view: View) -> list[View]:
    """The same hand in the same lap, where nobody has shown anything of theirs."""
    if len(view.hand) != 3:
        return []
    position = Position(view.hand, view.upcard, players_in(view), view.rules, lap(view))
    try:
        return views_of(position, _MADE_UP_ROUNDS)
    except Refusal:  # No round could be made up that lasts so long.
        return []


def _about_the_hand(view: View, played: Move, better: Move) -> Phrase:
    if played is KNOCK and (outs := outs_of(view, view.hand)):
        return phrase("beyondGuide.outs", count=outs)
    if better is KNOCK:
        score, unseen = hand_score(view.hand, view.rules), unseen_cards(view)
        raising = sum(best_with(view.rules, view.hand, card) > score for card in unseen)
        return phrase("beyondGuide.littleRoom", count=raising, unseen=len(unseen))
    return phrase("beyondGuide.veryCards")
